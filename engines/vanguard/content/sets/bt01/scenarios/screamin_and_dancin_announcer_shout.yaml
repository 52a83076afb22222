# Screamin' and Dancin' Announcer, Shout
schema: 1
scenarios:
  - name: As the vanguard, it rests and discards to draw
    given:
      a: {vanguard: screamin_and_dancin_announcer_shout, hand: [embodiment_of_armor_bahr, little_sage_marron], deck_top: [wingal]}
    play:
      - activate: screamin_and_dancin_announcer_shout
      - choose: [embodiment_of_armor_bahr]
      - expect:
          a: {rested: [vanguard], hand: [little_sage_marron, wingal], drop: [embodiment_of_armor_bahr]}
      - refused: {move: {activate: screamin_and_dancin_announcer_shout}, because: CANNOT_PAY}

  - name: As a rear-guard, it rests and discards to draw
    given:
      a:
        front_left: screamin_and_dancin_announcer_shout
        hand: [embodiment_of_armor_bahr, little_sage_marron]
        deck_top: [wingal]
    play:
      - activate: screamin_and_dancin_announcer_shout
      - choose: [embodiment_of_armor_bahr]
      - expect:
          a: {rested: [front_left], hand: [little_sage_marron, wingal], drop: [embodiment_of_armor_bahr]}
      - refused: {move: {activate: screamin_and_dancin_announcer_shout}, because: CANNOT_PAY}

  - name: It cannot pay with an empty hand
    given:
      a: {front_left: screamin_and_dancin_announcer_shout}
    play:
      - refused: {move: {activate: screamin_and_dancin_announcer_shout}, because: CANNOT_PAY}
      - expect: {a: {rested: []}}

  - name: It cannot be played from the hand
    given:
      a: {hand: [screamin_and_dancin_announcer_shout, embodiment_of_armor_bahr]}
    play:
      - refused: {move: {activate: screamin_and_dancin_announcer_shout}, because: WRONG_ZONE}
