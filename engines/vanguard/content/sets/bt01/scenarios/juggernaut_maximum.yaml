# Juggernaut Maximum
schema: 1
scenarios:
  - name: As the vanguard, it has 2000 less without another unit of its clan
    given:
      a: {vanguard: juggernaut_maximum, back_left: sonic_noa, soul: [wonder_boy]}
      b: {front_left: wonder_boy}
    play:
      - expect: {a: {power: {vanguard: 9000}}}
      - end_turn
      - expect: {turn: 4, a: {power: {vanguard: 9000}}}

  - name: As the vanguard, it has its full power once a unit of its clan arrives
    given:
      a: {vanguard: juggernaut_maximum, hand: [wonder_boy]}
    play:
      - call: {card: wonder_boy, to: back_right}
      - expect: {a: {power: {vanguard: 11000}}}

  - name: As a rear-guard, it has 2000 less without another unit of its clan
    given:
      a: {front_left: juggernaut_maximum, back_left: sonic_noa, soul: [wonder_boy]}
      b: {front_left: wonder_boy}
    play:
      - expect: {a: {power: {front_left: 9000}}}
      - end_turn
      - expect: {turn: 4, a: {power: {front_left: 9000}}}

  - name: As a rear-guard, it has its full power once a unit of its clan arrives
    given:
      a: {front_left: juggernaut_maximum, hand: [wonder_boy]}
    play:
      - call: {card: wonder_boy, to: back_right}
      - expect: {a: {power: {front_left: 11000}}}

  - name: As a rear-guard, it blasts a soul for 5000 and then returns to the deck
    given:
      phase: battle
      a: {front_left: juggernaut_maximum, back_left: wonder_boy, soul: 1}
    play:
      - attack: {with: front_left}
      - use: juggernaut_maximum#2
      - end_guard
      - expect:
          battle: {attack: 16000, defence: 10000, hit: true}
          a: {front_left: empty, soul: 0, drop: 1, deck_size: 21, shuffles: 1, asked: attack}

  - name: It returns to the deck after a miss too
    given:
      phase: battle
      a: {front_left: juggernaut_maximum, back_left: wonder_boy, soul: 1}
      b: {hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: front_left}
      - use: juggernaut_maximum#2
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 16000, defence: 20000, hit: false}, a: {front_left: empty, deck_size: 21}}

  - name: Declined, it stays
    given:
      phase: battle
      a: {front_left: juggernaut_maximum, back_left: wonder_boy, soul: 1}
    play:
      - attack: {with: front_left}
      - decline: juggernaut_maximum#2
      - end_guard
      - expect:
          battle: {attack: 11000, defence: 10000, hit: true}
          a: {front_left: juggernaut_maximum, soul: 1}

  - name: It is not offered with an empty soul
    given:
      phase: battle
      a: {front_left: juggernaut_maximum}
    play:
      - attack: {with: front_left}
      - expect: {resolved: [], b: {asked: guard}}

  - name: As the vanguard, it is not offered
    given:
      phase: battle
      a: {vanguard: juggernaut_maximum, soul: 1}
    play:
      - attack: {with: vanguard}
      - expect: {resolved: [], b: {asked: guard}}
