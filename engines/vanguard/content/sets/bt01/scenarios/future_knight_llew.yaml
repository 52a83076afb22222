# Future Knight, Llew
schema: 1
scenarios:
  - name: With Barcgal and Flogal, rested or not, it rides Blaster Blade from the deck
    given:
      a:
        vanguard: little_sage_marron
        back_left: future_knight_llew
        back_center: barcgal
        back_right: flogal
        rested: [vanguard, back_center]
        damage: 1
        deck_top: [knight_of_silence_gallatin, blaster_blade]
    play:
      - activate: future_knight_llew
      - expect: {a: {candidates: [blaster_blade]}}
      - choose: [blaster_blade]
      - expect:
          a:
            vanguard: blaster_blade
            rested: []
            soul: [future_knight_llew, barcgal, flogal, little_sage_marron]
            spent_damage: 1
            shuffles: 1

  - name: Either of two Llews may go to the soul
    given:
      a:
        vanguard: little_sage_marron
        back_left: future_knight_llew
        back_center: barcgal
        back_right: flogal
        front_left: future_knight_llew
        damage: 1
    play:
      - activate: future_knight_llew
      - choose: [back_left]
      - choose: []
      - expect: {a: {front_left: future_knight_llew, back_left: empty}}

  - name: It may ride nothing
    given:
      a:
        vanguard: little_sage_marron
        back_left: future_knight_llew
        back_center: barcgal
        back_right: flogal
        damage: 1
        deck_top: [blaster_blade]
    play:
      - activate: future_knight_llew
      - choose: []
      - expect: {a: {vanguard: little_sage_marron, soul: 3, shuffles: 1}}

  - name: Without a grade 1 vanguard, the cost is wasted
    given:
      a: {back_left: future_knight_llew, back_center: barcgal, back_right: flogal, damage: 1, deck_top: [blaster_blade]}
    play:
      - activate: future_knight_llew
      - expect:
          resolved: []
          a: {vanguard: knight_of_silence_gallatin, soul: 3, spent_damage: 1, shuffles: 0}

  - name: It cannot pay without Barcgal
    given:
      a: {vanguard: little_sage_marron, back_left: future_knight_llew, back_right: flogal, damage: 1}
    play:
      - refused: {move: {activate: future_knight_llew}, because: CANNOT_PAY}

  - name: It cannot pay without Flogal
    given:
      a: {vanguard: little_sage_marron, back_left: future_knight_llew, back_center: barcgal, damage: 1}
    play:
      - refused: {move: {activate: future_knight_llew}, because: CANNOT_PAY}

  - name: It cannot pay without unspent damage
    given:
      a: {vanguard: little_sage_marron, back_left: future_knight_llew, back_center: barcgal, back_right: flogal}
    play:
      - refused: {move: {activate: future_knight_llew}, because: CANNOT_PAY}

  - name: As the vanguard, it cannot play the ability
    given:
      a: {vanguard: future_knight_llew, back_center: barcgal, back_right: flogal, damage: 1}
    play:
      - refused: {move: {activate: future_knight_llew}, because: WRONG_ZONE}
