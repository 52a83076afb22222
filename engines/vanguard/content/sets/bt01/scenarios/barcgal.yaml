# Barcgal
schema: 1
scenarios:
  - name: Ridden by its clan, it may move to a rear-guard circle
    given:
      phase: ride
      a: {vanguard: barcgal, hand: [little_sage_marron, sonic_noa]}
    play:
      - ride: little_sage_marron
      - use: barcgal#1
      - place: back_center
      - expect: {a: {vanguard: little_sage_marron, back_center: barcgal, soul: 0, rested: []}}

  - name: Ridden by its clan, it may stay in the soul
    given:
      phase: ride
      a: {vanguard: barcgal, hand: [little_sage_marron, sonic_noa]}
    play:
      - ride: little_sage_marron
      - decline: barcgal#1
      - expect: {a: {soul: [barcgal], asked: main}}

  - name: Ridden by another clan, it stays in the soul
    given:
      phase: ride
      a: {vanguard: barcgal, hand: [little_sage_marron, sonic_noa]}
    play:
      - ride: sonic_noa
      - expect: {a: {soul: [barcgal], asked: main}}

  - name: It rests to call Llew from the deck
    given:
      a: {back_center: barcgal, deck_top: [future_knight_llew, flogal, yggdrasil_maiden_elaine]}
    play:
      - activate: barcgal#2
      - expect: {a: {candidates: [future_knight_llew, flogal]}}
      - choose: [future_knight_llew]
      - place: back_left
      - expect: {a: {back_left: future_knight_llew, rested: [barcgal], shuffles: 1}}
      - refused: {move: {activate: barcgal#2}, because: CANNOT_PAY}

  - name: It rests to call Flogal from the deck
    given:
      a: {back_center: barcgal, deck_top: [future_knight_llew, flogal, yggdrasil_maiden_elaine]}
    play:
      - activate: barcgal#2
      - expect: {a: {candidates: [future_knight_llew, flogal]}}
      - choose: [flogal]
      - place: back_left
      - expect: {a: {back_left: flogal, rested: [barcgal], shuffles: 1}}
      - refused: {move: {activate: barcgal#2}, because: CANNOT_PAY}

  - name: It shuffles when there is nobody to find
    given:
      a: {back_center: barcgal}
    play:
      - activate: barcgal#2
      - expect: {a: {candidates: 0}}
      - choose: []
      - expect: {a: {rested: [barcgal], shuffles: 1}}

  - name: As the vanguard, it cannot search
    given:
      a: {vanguard: barcgal}
    play:
      - refused: {move: {activate: barcgal#2}, because: WRONG_ZONE}
