# Embodiment of Victory, Aleph
schema: 1
scenarios:
  - name: As the vanguard, it pays 4 for 3000 and a critical for the turn
    given:
      a: {vanguard: embodiment_of_victory_aleph, damage: 4}
    play:
      - activate: embodiment_of_victory_aleph#1
      - expect: {a: {power: {vanguard: 13000}, critical: {vanguard: 2}, spent_damage: 4}}
      - end_turn
      - expect: {a: {power: {vanguard: 10000}, critical: {vanguard: 1}}}

  - name: As a rear-guard, it pays 4 for 3000 and a critical for the turn
    given:
      a: {front_left: embodiment_of_victory_aleph, damage: 4}
    play:
      - activate: embodiment_of_victory_aleph#1
      - expect: {a: {power: {front_left: 13000}, critical: {front_left: 2}, spent_damage: 4}}
      - end_turn
      - expect: {a: {power: {front_left: 10000}, critical: {front_left: 1}}}

  - name: It cannot pay for the critical with 3 unspent damage
    given:
      a: {vanguard: embodiment_of_victory_aleph, damage: 3}
    play:
      - refused: {move: {activate: embodiment_of_victory_aleph#1}, because: CANNOT_PAY}

  - name: It drops Aleph, Bahr and Tahr from the soul to make all damage able to pay again
    given:
      a:
        vanguard: embodiment_of_victory_aleph
        soul: [dragon_knight_aleph, embodiment_of_armor_bahr, embodiment_of_spear_tahr, sonic_noa]
        damage: 1
        spent_damage: 4
    play:
      - activate: embodiment_of_victory_aleph#2
      - expect:
          a:
            soul: [sonic_noa]
            drop: [dragon_knight_aleph, embodiment_of_armor_bahr, embodiment_of_spear_tahr]
            damage: 5
            spent_damage: 0

  - name: It cannot recover damage without Aleph in the soul
    given:
      a:
        vanguard: embodiment_of_victory_aleph
        spent_damage: 4
        soul: [sonic_noa, embodiment_of_armor_bahr, embodiment_of_spear_tahr]
    play:
      - refused: {move: {activate: embodiment_of_victory_aleph#2}, because: CANNOT_PAY}

  - name: It cannot recover damage without Bahr in the soul
    given:
      a:
        vanguard: embodiment_of_victory_aleph
        spent_damage: 4
        soul: [dragon_knight_aleph, sonic_noa, embodiment_of_spear_tahr]
    play:
      - refused: {move: {activate: embodiment_of_victory_aleph#2}, because: CANNOT_PAY}

  - name: It cannot recover damage without Tahr in the soul
    given:
      a:
        vanguard: embodiment_of_victory_aleph
        spent_damage: 4
        soul: [dragon_knight_aleph, embodiment_of_armor_bahr, sonic_noa]
    play:
      - refused: {move: {activate: embodiment_of_victory_aleph#2}, because: CANNOT_PAY}

  - name: As a rear-guard, it cannot recover damage
    given:
      a:
        front_left: embodiment_of_victory_aleph
        soul: [dragon_knight_aleph, embodiment_of_armor_bahr, embodiment_of_spear_tahr]
        spent_damage: 4
    play:
      - refused: {move: {activate: embodiment_of_victory_aleph#2}, because: WRONG_ZONE}
