# Wyvern Strike, Tejas
schema: 1
scenarios:
  - name: As the vanguard, it reaches the back row of the facing column only
    given:
      phase: battle
      a: {vanguard: wyvern_strike_tejas}
      b: {back_left: little_sage_marron, back_center: wingal, back_right: flogal}
    play:
      - refused: {move: {attack: {with: vanguard, target: back_left}}, because: INVALID_TARGET}
      - refused: {move: {attack: {with: vanguard, target: back_right}}, because: INVALID_TARGET}
      - attack: {with: vanguard, target: back_center}
      - end_guard
      - expect: {b: {back_center: empty, drop: 1}}

  - name: On the left, it reaches the back row of the facing column only
    given:
      phase: battle
      a: {front_left: wyvern_strike_tejas}
      b: {back_left: little_sage_marron, back_center: wingal, back_right: flogal}
    play:
      - refused: {move: {attack: {with: front_left, target: back_left}}, because: INVALID_TARGET}
      - refused: {move: {attack: {with: front_left, target: back_center}}, because: INVALID_TARGET}
      - attack: {with: front_left, target: back_right}
      - end_guard
      - expect: {b: {back_right: empty, drop: 1}}

  - name: On the right, it reaches the back row of the facing column only
    given:
      phase: battle
      a: {front_right: wyvern_strike_tejas}
      b: {back_left: little_sage_marron, back_center: wingal, back_right: flogal}
    play:
      - refused: {move: {attack: {with: front_right, target: back_center}}, because: INVALID_TARGET}
      - refused: {move: {attack: {with: front_right, target: back_right}}, because: INVALID_TARGET}
      - attack: {with: front_right, target: back_left}
      - end_guard
      - expect: {b: {back_left: empty, drop: 1}}
