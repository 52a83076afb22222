# Flame of Hope, Aermo
schema: 1
scenarios:
  - name: When it boosts any unit to a hit, it discards to draw
    given:
      phase: battle
      a: {front_left: little_sage_marron, back_left: flame_of_hope_aermo, hand: [embodiment_of_armor_bahr], deck_top: [wingal]}
    play:
      - attack: {with: front_left, boost: true}
      - end_guard
      - use: flame_of_hope_aermo
      - choose: [embodiment_of_armor_bahr]
      - expect: {a: {hand: [wingal], drop: [embodiment_of_armor_bahr]}}

  - name: It may decline after a hit on a rear-guard
    given:
      phase: battle
      a: {front_left: little_sage_marron, back_left: flame_of_hope_aermo, hand: [embodiment_of_armor_bahr], deck_top: [wingal]}
      b: {front_left: little_sage_marron}
    play:
      - attack: {with: front_left, target: front_left, boost: true}
      - end_guard
      - decline: flame_of_hope_aermo
      - expect: {a: {hand: [embodiment_of_armor_bahr]}, b: {drop: [little_sage_marron]}}

  - name: It cannot pay with an empty hand
    given:
      phase: battle
      a: {front_left: little_sage_marron, back_left: flame_of_hope_aermo}
    play:
      - attack: {with: front_left, boost: true}
      - end_guard
      - refused: {move: {use: flame_of_hope_aermo}, because: CANNOT_PAY}
      - decline: flame_of_hope_aermo

  - name: It is not offered after a miss
    given:
      phase: battle
      a: {front_left: little_sage_marron, back_left: flame_of_hope_aermo, hand: [embodiment_of_armor_bahr], deck_top: [wingal]}
      b: {hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: front_left, boost: true}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 14000, defence: 20000, hit: false}, a: {asked: attack}}

  - name: It is not offered for its own attack
    given:
      phase: battle
      a: {front_left: flame_of_hope_aermo, hand: [embodiment_of_armor_bahr]}
      b: {front_left: flogal}
    play:
      - attack: {with: front_left, target: front_left}
      - end_guard
      - expect: {battle: {attack: 6000, defence: 5000, hit: true}, a: {asked: attack}}
