# Vortex Dragon
schema: 1
scenarios:
  - name: As the vanguard, it charges the soul and gains 2000 for the turn
    given:
      a: {vanguard: vortex_dragon, deck_top: [wingal]}
    play:
      - expect: {a: {soul: [wingal], deck_size: 19, power: {vanguard: 12000}}}
      - end_turn
      - no_ride
      - expect: {turn: 4, a: {soul: 1, power: {vanguard: 10000}}, b: {asked: main}}

  - name: As a rear-guard, it does nothing when the main phase begins
    given:
      a: {front_left: vortex_dragon}
    play:
      - expect: {resolved: [], a: {soul: 0, power: {front_left: 10000}}}

  - name: As the vanguard, it retires up to 3 rear-guards
    given:
      a: {vanguard: vortex_dragon, soul: 7, damage: 5}
      b: {front_left: little_sage_marron, front_right: knight_of_silence_gallatin, back_left: wingal, back_right: flogal}
    play:
      - activate: vortex_dragon#2
      - refused: {move: {choose: [front_left, front_right, back_left, back_right]}, because: WRONG_COUNT}
      - choose: [front_left, front_right, back_left]
      - expect:
          a: {soul: 0, drop: 8, damage: 0, spent_damage: 5}
          b: {drop: [little_sage_marron, knight_of_silence_gallatin, wingal], back_right: flogal}

  - name: As a rear-guard, it retires up to 3 rear-guards
    given:
      a: {front_left: vortex_dragon, soul: 8, damage: 5}
      b: {front_left: little_sage_marron, front_right: knight_of_silence_gallatin, back_left: wingal, back_right: flogal}
    play:
      - activate: vortex_dragon#2
      - refused: {move: {choose: [front_left, front_right, back_left, back_right]}, because: WRONG_COUNT}
      - choose: [front_left, front_right, back_left]
      - expect:
          a: {soul: 0, drop: 8, damage: 0, spent_damage: 5}
          b: {drop: [little_sage_marron, knight_of_silence_gallatin, wingal], back_right: flogal}

  - name: It may retire none
    given:
      a: {front_left: vortex_dragon, soul: 8, damage: 5}
      b: {front_left: little_sage_marron, front_right: knight_of_silence_gallatin, back_left: wingal, back_right: flogal}
    play:
      - activate: vortex_dragon#2
      - choose: []
      - expect: {a: {soul: 0, drop: 8, damage: 0, spent_damage: 5}, b: {drop: 0}}

  - name: It may pay with no rear-guard to retire
    given:
      a: {front_left: vortex_dragon, soul: 8, damage: 5}
    play:
      - activate: vortex_dragon#2
      - expect: {a: {soul: 0, drop: 8, damage: 0, spent_damage: 5, asked: main}}

  - name: It cannot pay with 7 cards in the soul
    given:
      a: {front_left: vortex_dragon, soul: 7, damage: 5}
    play:
      - refused: {move: {activate: vortex_dragon#2}, because: CANNOT_PAY}

  - name: It cannot pay with 4 unspent damage
    given:
      a: {front_left: vortex_dragon, soul: 8, damage: 4, spent_damage: 1}
    play:
      - refused: {move: {activate: vortex_dragon#2}, because: CANNOT_PAY}
