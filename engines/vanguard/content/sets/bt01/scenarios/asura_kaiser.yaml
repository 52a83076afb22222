# Asura Kaiser
schema: 1
scenarios:
  - name: As the vanguard, it has 2000 less without another unit of its clan
    given:
      a: {vanguard: asura_kaiser, back_left: sonic_noa, soul: [tough_boy]}
      b: {front_left: tough_boy}
    play:
      - expect: {a: {power: {vanguard: 9000}}}
      - end_turn
      - expect: {turn: 4, a: {power: {vanguard: 9000}}}

  - name: As the vanguard, it has its full power once a unit of its clan arrives
    given:
      a: {vanguard: asura_kaiser, hand: [tough_boy]}
    play:
      - call: {card: tough_boy, to: back_right}
      - expect: {a: {power: {vanguard: 11000}}}

  - name: As a rear-guard, it has 2000 less without another unit of its clan
    given:
      a: {front_left: asura_kaiser, back_left: sonic_noa, soul: [tough_boy]}
      b: {front_left: tough_boy}
    play:
      - expect: {a: {power: {front_left: 9000}}}
      - end_turn
      - expect: {turn: 4, a: {power: {front_left: 9000}}}

  - name: As a rear-guard, it has its full power once a unit of its clan arrives
    given:
      a: {front_left: asura_kaiser, hand: [tough_boy]}
    play:
      - call: {card: tough_boy, to: back_right}
      - expect: {a: {power: {front_left: 11000}}}

  - name: A checked grade 3 of its clan stands a rear-guard
    given:
      phase: battle
      a:
        vanguard: asura_kaiser
        front_left: king_of_sword
        back_left: tough_boy
        rested: [front_left, back_left]
        deck_top: [mr_invincible]
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {a: {candidates: [king_of_sword, tough_boy]}}
      - choose: [king_of_sword]
      - expect: {a: {rested: [vanguard, tough_boy]}}

  - name: Each of two such checks stands one
    given:
      phase: battle
      a:
        vanguard: asura_kaiser
        front_left: king_of_sword
        back_left: tough_boy
        rested: [front_left, back_left]
        deck_top: [mr_invincible, asura_kaiser]
    play:
      - attack: {with: vanguard}
      - end_guard
      - choose: [king_of_sword]
      - choose: [tough_boy]
      - expect: {a: {rested: [vanguard]}}

  - name: A grade 2 of its clan stands nobody
    given:
      phase: battle
      a: {vanguard: asura_kaiser, front_left: king_of_sword, rested: [front_left], deck_top: [king_of_sword]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {resolved: [], a: {rested: [vanguard, front_left]}}

  - name: A grade 3 of another clan stands nobody
    given:
      phase: battle
      a: {vanguard: asura_kaiser, front_left: king_of_sword, rested: [front_left], deck_top: [dragonic_overlord]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {resolved: [], a: {rested: [vanguard, front_left]}}

  - name: With no rear-guard, it does not stand itself
    given:
      phase: battle
      a: {vanguard: asura_kaiser, deck_top: [mr_invincible]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {turn: 4, a: {rested: [vanguard]}}

  - name: As a rear-guard, it ignores the vanguard's check
    given:
      phase: battle
      a: {front_left: asura_kaiser, rested: [front_left], deck_top: [mr_invincible]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {resolved: [], a: {rested: [vanguard, front_left]}}
