# Battle Sister, Mocha
schema: 1
scenarios:
  - name: As the vanguard, it attacks with 3000 more with 4 cards in hand
    given:
      phase: battle
      a: {vanguard: battle_sister_mocha, front_right: sonic_noa, hand: 4}
    play:
      - attack: {with: vanguard}
      - expect: {a: {power: {vanguard: 11000}}}
      - end_guard
      - expect: {a: {power: {vanguard: 8000}}}

  - name: As a rear-guard, it attacks with 3000 more with 4 cards in hand
    given:
      phase: battle
      a: {front_left: battle_sister_mocha, hand: 4}
    play:
      - attack: {with: front_left}
      - expect: {a: {power: {front_left: 11000}}}
      - end_guard
      - expect: {a: {power: {front_left: 8000}}}

  - name: It gains nothing with 3 cards in hand
    given:
      phase: battle
      a: {vanguard: battle_sister_mocha, front_right: sonic_noa, hand: 3}
    play:
      - attack: {with: vanguard}
      - expect: {resolved: [], a: {power: {vanguard: 8000}}}
