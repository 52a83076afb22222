# Battle Sister, Chocolat
schema: 1
scenarios:
  - name: A discard of its clan keeps the vanguard from being hit for one battle
    given:
      phase: battle
      a: {back_center: little_sage_marron, front_right: bloody_hercules}
      b: {vanguard: oracle_guardian_wiseman, hand: [battle_sister_chocolat, oracle_guardian_gemini, sonic_noa]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: battle_sister_chocolat
      - use: battle_sister_chocolat
      - expect: {b: {candidates: [oracle_guardian_gemini]}}
      - choose: [oracle_guardian_gemini]
      - end_guard
      - expect:
          battle: {attack: 18000, defence: 10000, hit: false}
          b: {damage: 0, hand: [sonic_noa], drop: [battle_sister_chocolat, oracle_guardian_gemini]}
      - attack: {with: front_right}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}}

  - name: It protects a rear-guard of its clan too
    given:
      phase: battle
      b: {vanguard: bloody_hercules, front_left: oracle_guardian_gemini, hand: [battle_sister_chocolat, oracle_guardian_gemini]}
    play:
      - attack: {with: vanguard, target: front_left}
      - guard: battle_sister_chocolat
      - use: battle_sister_chocolat
      - choose: [oracle_guardian_gemini]
      - end_guard
      - expect: {battle: {attack: 10000, defence: 8000, hit: false}, b: {front_left: oracle_guardian_gemini}}

  - name: Declined, it guards for nothing
    given:
      phase: battle
      a: {back_center: little_sage_marron, front_right: bloody_hercules}
      b: {vanguard: oracle_guardian_wiseman, hand: [battle_sister_chocolat, oracle_guardian_gemini, sonic_noa]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: battle_sister_chocolat
      - decline: battle_sister_chocolat
      - end_guard
      - expect: {battle: {attack: 18000, defence: 10000, hit: true}, b: {damage: 1, hand: 2}}

  - name: A card of another clan cannot pay
    given:
      phase: battle
      b: {vanguard: oracle_guardian_wiseman, hand: [battle_sister_chocolat, sonic_noa]}
    play:
      - attack: {with: vanguard}
      - guard: battle_sister_chocolat
      - refused: {move: {use: battle_sister_chocolat}, because: CANNOT_PAY}
      - decline: battle_sister_chocolat
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}}

  - name: A unit of another clan is not protected
    given:
      phase: battle
      b: {vanguard: bloody_hercules, hand: [battle_sister_chocolat, oracle_guardian_gemini]}
    play:
      - attack: {with: vanguard}
      - guard: battle_sister_chocolat
      - use: battle_sister_chocolat
      - choose: [oracle_guardian_gemini]
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}, b: {drop: 2}}

  - name: It does nothing when called as a rear-guard
    given:
      a: {vanguard: oracle_guardian_wiseman, hand: [battle_sister_chocolat, oracle_guardian_gemini]}
    play:
      - call: {card: battle_sister_chocolat, to: back_left}
      - expect: {resolved: [], a: {asked: main}}
