# Flash Shield, Iseult
schema: 1
scenarios:
  - name: A discard of its clan keeps the vanguard from being hit for one battle
    given:
      phase: battle
      a: {back_center: little_sage_marron, front_right: bloody_hercules}
      b: {vanguard: knight_of_silence_gallatin, hand: [flash_shield_iseult, little_sage_marron, sonic_noa]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: flash_shield_iseult
      - use: flash_shield_iseult
      - expect: {b: {candidates: [little_sage_marron]}}
      - choose: [little_sage_marron]
      - end_guard
      - expect:
          battle: {attack: 18000, defence: 10000, hit: false}
          b: {damage: 0, hand: [sonic_noa], drop: [flash_shield_iseult, little_sage_marron]}
      - attack: {with: front_right}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}}

  - name: It protects a rear-guard of its clan too
    given:
      phase: battle
      b: {vanguard: bloody_hercules, front_left: little_sage_marron, hand: [flash_shield_iseult, little_sage_marron]}
    play:
      - attack: {with: vanguard, target: front_left}
      - guard: flash_shield_iseult
      - use: flash_shield_iseult
      - choose: [little_sage_marron]
      - end_guard
      - expect: {battle: {attack: 10000, defence: 8000, hit: false}, b: {front_left: little_sage_marron}}

  - name: Declined, it guards for nothing
    given:
      phase: battle
      a: {back_center: little_sage_marron, front_right: bloody_hercules}
      b: {vanguard: knight_of_silence_gallatin, hand: [flash_shield_iseult, little_sage_marron, sonic_noa]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: flash_shield_iseult
      - decline: flash_shield_iseult
      - end_guard
      - expect: {battle: {attack: 18000, defence: 10000, hit: true}, b: {damage: 1, hand: 2}}

  - name: A card of another clan cannot pay
    given:
      phase: battle
      b: {vanguard: knight_of_silence_gallatin, hand: [flash_shield_iseult, sonic_noa]}
    play:
      - attack: {with: vanguard}
      - guard: flash_shield_iseult
      - refused: {move: {use: flash_shield_iseult}, because: CANNOT_PAY}
      - decline: flash_shield_iseult
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}}

  - name: A unit of another clan is not protected
    given:
      phase: battle
      b: {vanguard: bloody_hercules, hand: [flash_shield_iseult, little_sage_marron]}
    play:
      - attack: {with: vanguard}
      - guard: flash_shield_iseult
      - use: flash_shield_iseult
      - choose: [little_sage_marron]
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}, b: {drop: 2}}

  - name: It does nothing when called as a rear-guard
    given:
      a: {vanguard: knight_of_silence_gallatin, hand: [flash_shield_iseult, little_sage_marron]}
    play:
      - call: {card: flash_shield_iseult, to: back_left}
      - expect: {resolved: [], a: {asked: main}}
