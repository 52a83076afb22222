# Monster Frank
schema: 1
scenarios:
  - name: From the drop zone, it pays 3 to ride a grade 2 vanguard
    given:
      a: {drop: [monster_frank], damage: 3}
    play:
      - activate: monster_frank
      - expect: {a: {vanguard: monster_frank, soul: [knight_of_silence_gallatin], drop: 0, spent_damage: 3}}

  - name: Over a grade 1 vanguard, the cost is wasted
    given:
      a: {vanguard: little_sage_marron, drop: [monster_frank], damage: 3}
    play:
      - activate: monster_frank
      - expect: {resolved: [], a: {vanguard: little_sage_marron, drop: [monster_frank], spent_damage: 3}}

  - name: Over a grade 3 vanguard, the cost is wasted
    given:
      a: {vanguard: tyrant_deathrex, drop: [monster_frank], damage: 3}
    play:
      - activate: monster_frank
      - expect: {resolved: [], a: {vanguard: tyrant_deathrex, drop: [monster_frank], spent_damage: 3}}

  - name: It cannot pay with 2 unspent damage
    given:
      a: {drop: [monster_frank], damage: 2}
    play:
      - refused: {move: {activate: monster_frank}, because: CANNOT_PAY}

  - name: It cannot be played from the hand
    given:
      a: {hand: [monster_frank], damage: 3}
    play:
      - refused: {move: {activate: monster_frank}, because: WRONG_ZONE}
