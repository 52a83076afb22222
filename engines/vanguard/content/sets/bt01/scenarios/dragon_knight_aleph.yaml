# Dragon Knight, Aleph
schema: 1
scenarios:
  - name: With Bahr and Tahr, it rides the Embodiment of Victory from the deck
    given:
      a:
        vanguard: dragon_knight_aleph
        back_left: embodiment_of_armor_bahr
        back_right: embodiment_of_spear_tahr
        damage: 1
        deck_top: [dragonic_overlord, embodiment_of_victory_aleph]
    play:
      - activate: dragon_knight_aleph
      - expect: {a: {candidates: [embodiment_of_victory_aleph]}}
      - choose: [embodiment_of_victory_aleph]
      - expect:
          a:
            vanguard: embodiment_of_victory_aleph
            soul: [dragon_knight_aleph, embodiment_of_armor_bahr, embodiment_of_spear_tahr]
            spent_damage: 1
            shuffles: 1

  - name: It may ride nothing
    given:
      a:
        vanguard: dragon_knight_aleph
        back_left: embodiment_of_armor_bahr
        back_right: embodiment_of_spear_tahr
        damage: 1
        deck_top: [dragonic_overlord, embodiment_of_victory_aleph]
    play:
      - activate: dragon_knight_aleph
      - choose: []
      - expect:
          a: {vanguard: dragon_knight_aleph, soul: [embodiment_of_armor_bahr, embodiment_of_spear_tahr], shuffles: 1}

  - name: It cannot pay without Bahr
    given:
      a:
        vanguard: dragon_knight_aleph
        back_right: embodiment_of_spear_tahr
        damage: 1
        deck_top: [dragonic_overlord, embodiment_of_victory_aleph]
    play:
      - refused: {move: {activate: dragon_knight_aleph}, because: CANNOT_PAY}

  - name: It cannot pay without Tahr
    given:
      a:
        vanguard: dragon_knight_aleph
        back_left: embodiment_of_armor_bahr
        damage: 1
        deck_top: [dragonic_overlord, embodiment_of_victory_aleph]
    play:
      - refused: {move: {activate: dragon_knight_aleph}, because: CANNOT_PAY}

  - name: It cannot pay without unspent damage
    given:
      a:
        vanguard: dragon_knight_aleph
        back_left: embodiment_of_armor_bahr
        back_right: embodiment_of_spear_tahr
        deck_top: [dragonic_overlord, embodiment_of_victory_aleph]
    play:
      - refused: {move: {activate: dragon_knight_aleph}, because: CANNOT_PAY}

  - name: As a rear-guard, it cannot play the ability
    given:
      a:
        front_left: dragon_knight_aleph
        back_left: embodiment_of_armor_bahr
        back_right: embodiment_of_spear_tahr
        damage: 1
        deck_top: [dragonic_overlord, embodiment_of_victory_aleph]
    play:
      - refused: {move: {activate: dragon_knight_aleph}, because: WRONG_ZONE}
