# Wyvern Guard, Barri
schema: 1
scenarios:
  - name: A discard of its clan keeps the vanguard from being hit for one battle
    given:
      phase: battle
      a: {back_center: little_sage_marron, front_right: bloody_hercules}
      b: {vanguard: dragon_knight_nehalem, hand: [wyvern_guard_barri, embodiment_of_armor_bahr, sonic_noa]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: wyvern_guard_barri
      - use: wyvern_guard_barri
      - expect: {b: {candidates: [embodiment_of_armor_bahr]}}
      - choose: [embodiment_of_armor_bahr]
      - end_guard
      - expect:
          battle: {attack: 18000, defence: 10000, hit: false}
          b: {damage: 0, hand: [sonic_noa], drop: [wyvern_guard_barri, embodiment_of_armor_bahr]}
      - attack: {with: front_right}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}}

  - name: It protects a rear-guard of its clan too
    given:
      phase: battle
      b: {vanguard: bloody_hercules, front_left: embodiment_of_armor_bahr, hand: [wyvern_guard_barri, embodiment_of_armor_bahr]}
    play:
      - attack: {with: vanguard, target: front_left}
      - guard: wyvern_guard_barri
      - use: wyvern_guard_barri
      - choose: [embodiment_of_armor_bahr]
      - end_guard
      - expect:
          battle: {attack: 10000, defence: 8000, hit: false}
          b: {front_left: embodiment_of_armor_bahr}

  - name: Declined, it guards for nothing
    given:
      phase: battle
      a: {back_center: little_sage_marron, front_right: bloody_hercules}
      b: {vanguard: dragon_knight_nehalem, hand: [wyvern_guard_barri, embodiment_of_armor_bahr, sonic_noa]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: wyvern_guard_barri
      - decline: wyvern_guard_barri
      - end_guard
      - expect: {battle: {attack: 18000, defence: 10000, hit: true}, b: {damage: 1, hand: 2}}

  - name: A card of another clan cannot pay
    given:
      phase: battle
      b: {vanguard: dragon_knight_nehalem, hand: [wyvern_guard_barri, sonic_noa]}
    play:
      - attack: {with: vanguard}
      - guard: wyvern_guard_barri
      - refused: {move: {use: wyvern_guard_barri}, because: CANNOT_PAY}
      - decline: wyvern_guard_barri
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}}

  - name: A unit of another clan is not protected
    given:
      phase: battle
      b: {vanguard: bloody_hercules, hand: [wyvern_guard_barri, embodiment_of_armor_bahr]}
    play:
      - attack: {with: vanguard}
      - guard: wyvern_guard_barri
      - use: wyvern_guard_barri
      - choose: [embodiment_of_armor_bahr]
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}, b: {drop: 2}}

  - name: It does nothing when called as a rear-guard
    given:
      a: {vanguard: dragon_knight_nehalem, hand: [wyvern_guard_barri, embodiment_of_armor_bahr]}
    play:
      - call: {card: wyvern_guard_barri, to: back_left}
      - expect: {resolved: [], a: {asked: main}}
