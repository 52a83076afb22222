# Wyvern Strike, Jarran
schema: 1
scenarios:
  - name: It adds 4000 for the battle when it boosts Tejas as the vanguard
    given:
      phase: battle
      a: {vanguard: wyvern_strike_tejas, front_right: little_sage_marron, back_center: wyvern_strike_jarran}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr, hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 18000, defence: 21000, hit: false}, a: {power: {vanguard: 8000}}}

  - name: It adds 4000 for the battle when it boosts Tejas as a rear-guard
    given:
      phase: battle
      a: {front_left: wyvern_strike_tejas, back_left: wyvern_strike_jarran}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr, hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: front_left, boost: true}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 18000, defence: 21000, hit: false}, a: {power: {front_left: 8000}}}

  - name: It adds only its own power to any other unit
    given:
      phase: battle
      a: {back_center: wyvern_strike_jarran}
    play:
      - attack: {with: vanguard, boost: true}
      - expect: {resolved: [], a: {power: {vanguard: 16000}}}
