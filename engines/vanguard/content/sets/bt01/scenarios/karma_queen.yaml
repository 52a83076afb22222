# Karma Queen
schema: 1
scenarios:
  - name: Called, it keeps a rear-guard rested for one stand phase
    given:
      a: {vanguard: bloody_hercules, hand: [karma_queen], damage: 2}
      b: {front_left: embodiment_of_armor_bahr, back_left: dragon_monk_gojo, rested: [front_left, back_left]}
    play:
      - call: {card: karma_queen, to: front_left}
      - use: karma_queen
      - choose: [embodiment_of_armor_bahr]
      - expect: {a: {spent_damage: 2}}
      - end_turn
      - expect: {turn: 4, b: {rested: [embodiment_of_armor_bahr]}}
      - end_turn
      - end_turn
      - expect: {turn: 6, b: {rested: []}}

  - name: Ridden, it keeps a rear-guard rested
    given:
      phase: ride
      a: {vanguard: madame_mirage, hand: [karma_queen], damage: 2}
      b: {front_left: embodiment_of_armor_bahr, back_left: dragon_monk_gojo, rested: [front_left, back_left]}
    play:
      - ride: karma_queen
      - use: karma_queen
      - choose: [embodiment_of_armor_bahr]
      - expect: {a: {spent_damage: 2}}
      - end_turn
      - expect: {turn: 4, b: {rested: [embodiment_of_armor_bahr]}}

  - name: It does not rest a standing unit
    given:
      a: {vanguard: bloody_hercules, hand: [karma_queen], damage: 2}
      b: {front_left: embodiment_of_armor_bahr}
    play:
      - call: {card: karma_queen, to: front_left}
      - use: karma_queen
      - end_turn
      - expect: {turn: 4, b: {rested: []}}

  - name: Declined, it lets every unit stand
    given:
      a: {vanguard: bloody_hercules, hand: [karma_queen], damage: 2}
      b: {front_left: embodiment_of_armor_bahr, back_left: dragon_monk_gojo, rested: [front_left, back_left]}
    play:
      - call: {card: karma_queen, to: front_left}
      - decline: karma_queen
      - end_turn
      - expect: {a: {damage: 2}, b: {rested: []}}

  - name: It may pay with no rear-guard to pick
    given:
      a: {vanguard: bloody_hercules, hand: [karma_queen], damage: 2}
    play:
      - call: {card: karma_queen, to: front_left}
      - use: karma_queen
      - expect: {a: {spent_damage: 2, asked: main}}

  - name: It is not offered with 1 unspent damage
    given:
      a: {vanguard: bloody_hercules, hand: [karma_queen], damage: 1, spent_damage: 1}
      b: {front_left: embodiment_of_armor_bahr, back_left: dragon_monk_gojo, rested: [front_left, back_left]}
    play:
      - call: {card: karma_queen, to: front_left}
      - expect: {resolved: [], a: {asked: main}}
