# Dragon Monk, Gojo
schema: 1
scenarios:
  - name: As the vanguard, it rests and discards to draw
    given:
      a: {vanguard: dragon_monk_gojo, hand: [embodiment_of_armor_bahr, little_sage_marron], deck_top: [wingal]}
    play:
      - activate: dragon_monk_gojo
      - choose: [embodiment_of_armor_bahr]
      - expect:
          a: {rested: [vanguard], hand: [little_sage_marron, wingal], drop: [embodiment_of_armor_bahr]}
      - refused: {move: {activate: dragon_monk_gojo}, because: CANNOT_PAY}

  - name: As a rear-guard, it rests and discards to draw
    given:
      a: {front_left: dragon_monk_gojo, hand: [embodiment_of_armor_bahr, little_sage_marron], deck_top: [wingal]}
    play:
      - activate: dragon_monk_gojo
      - choose: [embodiment_of_armor_bahr]
      - expect:
          a: {rested: [front_left], hand: [little_sage_marron, wingal], drop: [embodiment_of_armor_bahr]}
      - refused: {move: {activate: dragon_monk_gojo}, because: CANNOT_PAY}

  - name: It cannot pay with an empty hand
    given:
      a: {front_left: dragon_monk_gojo}
    play:
      - refused: {move: {activate: dragon_monk_gojo}, because: CANNOT_PAY}
      - expect: {a: {rested: []}}

  - name: It cannot be played from the hand
    given:
      a: {hand: [dragon_monk_gojo, embodiment_of_armor_bahr]}
    play:
      - refused: {move: {activate: dragon_monk_gojo}, because: WRONG_ZONE}
