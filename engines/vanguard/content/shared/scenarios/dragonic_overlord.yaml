# Dragonic Overlord
schema: 1
scenarios:
  - name: As the vanguard, it has 2000 less without another unit of its clan
    given:
      a: {vanguard: dragonic_overlord, back_left: little_sage_marron, soul: [embodiment_of_armor_bahr]}
      b: {front_left: embodiment_of_armor_bahr}
    play:
      - expect: {a: {power: {vanguard: 9000}}}
      - end_turn
      - expect: {turn: 4, a: {power: {vanguard: 9000}}}

  - name: As the vanguard, it has its full power once a unit of its clan arrives
    given:
      a: {vanguard: dragonic_overlord, hand: [embodiment_of_armor_bahr]}
    play:
      - call: {card: embodiment_of_armor_bahr, to: back_right}
      - expect: {a: {power: {vanguard: 11000}}}

  - name: As a rear-guard, it has 2000 less without another unit of its clan
    given:
      a: {front_left: dragonic_overlord, back_left: little_sage_marron, soul: [embodiment_of_armor_bahr]}
      b: {front_left: embodiment_of_armor_bahr}
    play:
      - expect: {a: {power: {front_left: 9000}}}
      - end_turn
      - expect: {turn: 4, a: {power: {front_left: 9000}}}

  - name: As a rear-guard, it has its full power once a unit of its clan arrives
    given:
      a: {front_left: dragonic_overlord, hand: [embodiment_of_armor_bahr]}
    play:
      - call: {card: embodiment_of_armor_bahr, to: back_right}
      - expect: {a: {power: {front_left: 11000}}}

  - name: As the vanguard, it pays 3 for 5000, loses Twin Drive and stands after each hit on a rear-guard
    given:
      a: {vanguard: dragonic_overlord, back_left: embodiment_of_armor_bahr, damage: 3}
      b: {front_left: little_sage_marron, front_right: wingal}
    play:
      - activate: dragonic_overlord#2
      - begin_battle
      - attack: {with: vanguard, target: front_left}
      - end_guard
      - expect:
          battle: {attack: 16000, defence: 8000, hit: true}
          a: {rested: [], checks: 1, spent_damage: 3}
      - attack: {with: vanguard, target: front_right}
      - end_guard
      - attack: {with: vanguard}
      - end_guard
      - expect:
          turn: 4
          battle: {attack: 16000, defence: 10000, hit: true}
          a: {rested: [vanguard], checks: 3, power: {vanguard: 11000}}

  - name: As a rear-guard, it stands after a hit on a rear-guard
    given:
      a: {vanguard: dragon_knight_nehalem, front_left: dragonic_overlord, damage: 3}
      b: {front_left: little_sage_marron}
    play:
      - activate: dragonic_overlord#2
      - begin_battle
      - attack: {with: front_left, target: front_left}
      - end_guard
      - expect: {battle: {attack: 16000, defence: 8000, hit: true}, a: {rested: []}}

  - name: It stays rested after a miss
    given:
      a: {vanguard: dragon_knight_nehalem, front_left: dragonic_overlord, damage: 3}
      b: {front_left: little_sage_marron, hand: [lizard_soldier_ganlu]}
    play:
      - activate: dragonic_overlord#2
      - begin_battle
      - attack: {with: front_left, target: front_left}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 16000, defence: 18000, hit: false}, a: {rested: [front_left]}}

  - name: On its next turn it has Twin Drive again and does not stand
    given:
      a: {vanguard: dragonic_overlord, back_left: embodiment_of_armor_bahr, damage: 3}
      b: {front_left: little_sage_marron}
    play:
      - activate: dragonic_overlord#2
      - end_turn
      - end_turn
      - no_ride
      - begin_battle
      - attack: {with: vanguard, target: front_left}
      - end_guard
      - expect: {battle: {attack: 11000, defence: 8000, hit: true}, a: {checks: 2, rested: [vanguard]}}

  - name: It cannot pay with 2 unspent damage
    given:
      a: {vanguard: dragonic_overlord, damage: 2}
    play:
      - refused: {move: {activate: dragonic_overlord#2}, because: CANNOT_PAY}
