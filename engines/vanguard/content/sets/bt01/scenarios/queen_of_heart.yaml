# Queen of Heart
schema: 1
scenarios:
  - name: It adds 4000 for the battle when it boosts King of Sword as the vanguard
    given:
      phase: battle
      a: {vanguard: king_of_sword, front_right: sonic_noa, back_center: queen_of_heart}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr, hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 20000, defence: 21000, hit: false}, a: {power: {vanguard: 10000}}}

  - name: It adds 4000 for the battle when it boosts King of Sword as a rear-guard
    given:
      phase: battle
      a: {front_left: king_of_sword, back_left: queen_of_heart}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr, hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: front_left, boost: true}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 20000, defence: 21000, hit: false}, a: {power: {front_left: 10000}}}

  - name: It adds only its own power to any other unit
    given:
      phase: battle
      a: {back_center: queen_of_heart}
    play:
      - attack: {with: vanguard, boost: true}
      - expect: {resolved: [], a: {power: {vanguard: 16000}}}
