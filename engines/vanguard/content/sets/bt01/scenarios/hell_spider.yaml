# Hell Spider
schema: 1
scenarios:
  - name: As the vanguard, it has 3000 more while every opposing unit rests
    given:
      a: {vanguard: hell_spider}
      b: {back_left: embodiment_of_armor_bahr, rested: [vanguard, back_left]}
    play:
      - expect: {a: {power: {vanguard: 13000}}}

  - name: A rested vanguard with no rear-guards is enough
    given:
      a: {vanguard: hell_spider}
      b: {rested: [vanguard]}
    play:
      - expect: {a: {power: {vanguard: 13000}}}

  - name: One standing rear-guard denies the bonus
    given:
      a: {vanguard: hell_spider}
      b: {back_left: embodiment_of_armor_bahr, rested: [vanguard]}
    play:
      - expect: {a: {power: {vanguard: 10000}}}

  - name: A standing vanguard denies the bonus
    given:
      a: {vanguard: hell_spider}
      b: {back_left: embodiment_of_armor_bahr, rested: [back_left]}
    play:
      - expect: {a: {power: {vanguard: 10000}}}

  - name: It has no bonus on the opponent's turn
    given:
      a: {rested: [vanguard]}
      b: {vanguard: hell_spider}
    play:
      - expect: {b: {power: {vanguard: 10000}}}

  - name: As a rear-guard, it has no bonus
    given:
      a: {front_left: hell_spider}
      b: {rested: [vanguard]}
    play:
      - expect: {a: {power: {front_left: 10000}}}

  - name: Called, it keeps a rear-guard rested for one stand phase
    given:
      a: {vanguard: tyrant_deathrex, hand: [hell_spider], damage: 2}
      b: {front_left: embodiment_of_armor_bahr, back_left: dragon_monk_gojo, rested: [front_left, back_left]}
    play:
      - call: {card: hell_spider, to: front_left}
      - use: hell_spider#2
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
      a: {vanguard: bloody_hercules, hand: [hell_spider], damage: 2}
      b: {front_left: embodiment_of_armor_bahr, back_left: dragon_monk_gojo, rested: [front_left, back_left]}
    play:
      - ride: hell_spider
      - use: hell_spider#2
      - choose: [embodiment_of_armor_bahr]
      - expect: {a: {spent_damage: 2}}
      - end_turn
      - expect: {turn: 4, b: {rested: [embodiment_of_armor_bahr]}}

  - name: It does not rest a standing unit
    given:
      a: {vanguard: tyrant_deathrex, hand: [hell_spider], damage: 2}
      b: {front_left: embodiment_of_armor_bahr}
    play:
      - call: {card: hell_spider, to: front_left}
      - use: hell_spider#2
      - end_turn
      - expect: {turn: 4, b: {rested: []}}

  - name: Declined, it lets every unit stand
    given:
      a: {vanguard: tyrant_deathrex, hand: [hell_spider], damage: 2}
      b: {front_left: embodiment_of_armor_bahr, back_left: dragon_monk_gojo, rested: [front_left, back_left]}
    play:
      - call: {card: hell_spider, to: front_left}
      - decline: hell_spider#2
      - end_turn
      - expect: {a: {damage: 2}, b: {rested: []}}

  - name: It may pay with no rear-guard to pick
    given:
      a: {vanguard: tyrant_deathrex, hand: [hell_spider], damage: 2}
    play:
      - call: {card: hell_spider, to: front_left}
      - use: hell_spider#2
      - expect: {a: {spent_damage: 2, asked: main}}

  - name: It is not offered with 1 unspent damage
    given:
      a: {vanguard: tyrant_deathrex, hand: [hell_spider], damage: 1, spent_damage: 1}
      b: {front_left: embodiment_of_armor_bahr, back_left: dragon_monk_gojo, rested: [front_left, back_left]}
    play:
      - call: {card: hell_spider, to: front_left}
      - expect: {resolved: [], a: {asked: main}}
