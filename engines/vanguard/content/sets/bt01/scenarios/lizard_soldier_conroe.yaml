# Lizard Soldier, Conroe
schema: 1
scenarios:
  - name: Ridden by its clan, it may move to a rear-guard circle
    given:
      phase: ride
      a: {vanguard: lizard_soldier_conroe, hand: [embodiment_of_armor_bahr, sonic_noa]}
    play:
      - ride: embodiment_of_armor_bahr
      - use: lizard_soldier_conroe#1
      - place: back_center
      - expect:
          a: {vanguard: embodiment_of_armor_bahr, back_center: lizard_soldier_conroe, soul: 0, rested: []}

  - name: Ridden by its clan, it may stay in the soul
    given:
      phase: ride
      a: {vanguard: lizard_soldier_conroe, hand: [embodiment_of_armor_bahr, sonic_noa]}
    play:
      - ride: embodiment_of_armor_bahr
      - decline: lizard_soldier_conroe#1
      - expect: {a: {soul: [lizard_soldier_conroe], asked: main}}

  - name: Ridden by another clan, it stays in the soul
    given:
      phase: ride
      a: {vanguard: lizard_soldier_conroe, hand: [embodiment_of_armor_bahr, sonic_noa]}
    play:
      - ride: sonic_noa
      - expect: {a: {soul: [lizard_soldier_conroe], asked: main}}

  - name: It retires itself to fetch a card of its clan up to grade 1
    given:
      a:
        back_center: lizard_soldier_conroe
        damage: 1
        deck_top: [wyvern_strike_tejas, little_sage_marron, embodiment_of_armor_bahr, embodiment_of_spear_tahr]
    play:
      - activate: lizard_soldier_conroe#2
      - expect: {a: {candidates: [embodiment_of_armor_bahr, embodiment_of_spear_tahr]}}
      - choose: [embodiment_of_armor_bahr]
      - expect:
          a:
            hand: [embodiment_of_armor_bahr]
            revealed: [embodiment_of_armor_bahr]
            drop: [lizard_soldier_conroe]
            spent_damage: 1
            shuffles: 1

  - name: Its search may take nothing
    given:
      a:
        back_center: lizard_soldier_conroe
        damage: 1
        deck_top: [wyvern_strike_tejas, little_sage_marron, embodiment_of_armor_bahr, embodiment_of_spear_tahr]
    play:
      - activate: lizard_soldier_conroe#2
      - choose: []
      - expect: {a: {hand: 0, drop: [lizard_soldier_conroe], shuffles: 1}}

  - name: It cannot search without unspent damage
    given:
      a: {back_center: lizard_soldier_conroe, spent_damage: 1}
    play:
      - refused: {move: {activate: lizard_soldier_conroe#2}, because: CANNOT_PAY}

  - name: As the vanguard, it cannot search
    given:
      a: {vanguard: lizard_soldier_conroe, damage: 1}
    play:
      - refused: {move: {activate: lizard_soldier_conroe#2}, because: WRONG_ZONE}
