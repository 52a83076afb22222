# Lake Maiden, Lien
schema: 1
scenarios:
  - name: As the vanguard, it rests and discards to draw
    given:
      a: {vanguard: lake_maiden_lien, hand: [embodiment_of_armor_bahr, little_sage_marron], deck_top: [wingal]}
    play:
      - activate: lake_maiden_lien
      - choose: [embodiment_of_armor_bahr]
      - expect:
          a: {rested: [vanguard], hand: [little_sage_marron, wingal], drop: [embodiment_of_armor_bahr]}
      - refused: {move: {activate: lake_maiden_lien}, because: CANNOT_PAY}

  - name: As a rear-guard, it rests and discards to draw
    given:
      a: {front_left: lake_maiden_lien, hand: [embodiment_of_armor_bahr, little_sage_marron], deck_top: [wingal]}
    play:
      - activate: lake_maiden_lien
      - choose: [embodiment_of_armor_bahr]
      - expect:
          a: {rested: [front_left], hand: [little_sage_marron, wingal], drop: [embodiment_of_armor_bahr]}
      - refused: {move: {activate: lake_maiden_lien}, because: CANNOT_PAY}

  - name: It cannot pay with an empty hand
    given:
      a: {front_left: lake_maiden_lien}
    play:
      - refused: {move: {activate: lake_maiden_lien}, because: CANNOT_PAY}
      - expect: {a: {rested: []}}

  - name: It cannot be played from the hand
    given:
      a: {hand: [lake_maiden_lien, embodiment_of_armor_bahr]}
    play:
      - refused: {move: {activate: lake_maiden_lien}, because: WRONG_ZONE}
