# Knight of Conviction, Bors
schema: 1
scenarios:
  - name: As the vanguard, it pays 1 for 3000 in this battle
    given:
      phase: battle
      a: {vanguard: knight_of_conviction_bors, front_right: embodiment_of_armor_bahr, damage: 1}
    play:
      - attack: {with: vanguard}
      - use: knight_of_conviction_bors
      - end_guard
      - expect:
          battle: {attack: 13000, defence: 10000, hit: true}
          a: {power: {vanguard: 10000}, spent_damage: 1}

  - name: As a rear-guard, it pays 1 for 3000 in this battle
    given:
      phase: battle
      a: {front_left: knight_of_conviction_bors, damage: 1}
    play:
      - attack: {with: front_left}
      - use: knight_of_conviction_bors
      - end_guard
      - expect:
          battle: {attack: 13000, defence: 10000, hit: true}
          a: {power: {front_left: 10000}, spent_damage: 1}

  - name: It may decline
    given:
      phase: battle
      a: {vanguard: knight_of_conviction_bors, damage: 1}
    play:
      - attack: {with: vanguard}
      - decline: knight_of_conviction_bors
      - expect: {a: {power: {vanguard: 10000}, damage: 1}}

  - name: It is not offered without unspent damage
    given:
      phase: battle
      a: {vanguard: knight_of_conviction_bors, spent_damage: 1}
    play:
      - attack: {with: vanguard}
      - expect: {resolved: [], b: {asked: guard}}
