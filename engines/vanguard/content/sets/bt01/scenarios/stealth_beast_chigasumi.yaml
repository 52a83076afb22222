# Stealth Beast, Chigasumi
schema: 1
scenarios:
  - name: As the vanguard, it attacks with 3000 more with the larger hand
    given:
      phase: battle
      a: {vanguard: stealth_beast_chigasumi, front_right: sonic_noa, hand: 2}
      b: {hand: 1}
    play:
      - attack: {with: vanguard}
      - expect: {a: {power: {vanguard: 11000}}}
      - end_guard
      - expect: {a: {power: {vanguard: 8000}}}

  - name: As a rear-guard, it attacks with 3000 more with the larger hand
    given:
      phase: battle
      a: {front_left: stealth_beast_chigasumi, hand: 2}
      b: {hand: 1}
    play:
      - attack: {with: front_left}
      - expect: {a: {power: {front_left: 11000}}}
      - end_guard
      - expect: {a: {power: {front_left: 8000}}}

  - name: It gains nothing with equal hands
    given:
      phase: battle
      a: {vanguard: stealth_beast_chigasumi, front_right: sonic_noa, hand: 2}
      b: {hand: 2}
    play:
      - attack: {with: vanguard}
      - expect: {resolved: [], a: {power: {vanguard: 8000}}}

  - name: It gains nothing with the smaller hand
    given:
      phase: battle
      a: {vanguard: stealth_beast_chigasumi, front_right: sonic_noa, hand: 1}
      b: {hand: 2}
    play:
      - attack: {with: vanguard}
      - expect: {resolved: [], a: {power: {vanguard: 8000}}}
