# Knight of Rose, Morgana
schema: 1
scenarios:
  - name: As the vanguard, it discards for 4000 that lasts the turn
    given:
      phase: battle
      a: {vanguard: knight_of_rose_morgana, front_right: embodiment_of_armor_bahr, hand: [embodiment_of_armor_bahr]}
    play:
      - attack: {with: vanguard}
      - use: knight_of_rose_morgana
      - choose: [embodiment_of_armor_bahr]
      - end_guard
      - expect:
          battle: {attack: 10000, defence: 10000, hit: true}
          a: {power: {vanguard: 10000}, drop: [embodiment_of_armor_bahr]}
      - end_turn
      - expect: {a: {power: {vanguard: 6000}}}

  - name: As a rear-guard, it discards for 4000 that lasts the turn
    given:
      phase: battle
      a: {front_left: knight_of_rose_morgana, hand: [embodiment_of_armor_bahr]}
    play:
      - attack: {with: front_left}
      - use: knight_of_rose_morgana
      - choose: [embodiment_of_armor_bahr]
      - end_guard
      - expect:
          battle: {attack: 10000, defence: 10000, hit: true}
          a: {power: {front_left: 10000}, drop: [embodiment_of_armor_bahr]}
      - end_turn
      - expect: {a: {power: {front_left: 6000}}}

  - name: It may decline
    given:
      phase: battle
      a: {vanguard: knight_of_rose_morgana, hand: [embodiment_of_armor_bahr]}
    play:
      - attack: {with: vanguard}
      - decline: knight_of_rose_morgana
      - expect: {a: {power: {vanguard: 6000}, hand: [embodiment_of_armor_bahr]}}

  - name: It cannot pay with an empty hand
    given:
      phase: battle
      a: {vanguard: knight_of_rose_morgana}
    play:
      - attack: {with: vanguard}
      - refused: {move: {use: knight_of_rose_morgana}, because: CANNOT_PAY}
      - decline: knight_of_rose_morgana
      - expect: {a: {power: {vanguard: 6000}}}
