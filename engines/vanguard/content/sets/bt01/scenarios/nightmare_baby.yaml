# Nightmare Baby
schema: 1
scenarios:
  - name: It adds 4000 for the battle when it boosts Blue Dust as the vanguard
    given:
      phase: battle
      a: {vanguard: blue_dust, front_right: sonic_noa, back_center: nightmare_baby}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr, hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 19000, defence: 21000, hit: false}, a: {power: {vanguard: 9000}}}

  - name: It adds 4000 for the battle when it boosts Blue Dust as a rear-guard
    given:
      phase: battle
      a: {front_left: blue_dust, back_left: nightmare_baby}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr, hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: front_left, boost: true}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 19000, defence: 21000, hit: false}, a: {power: {front_left: 9000}}}

  - name: It adds only its own power to any other unit
    given:
      phase: battle
      a: {back_center: nightmare_baby}
    play:
      - attack: {with: vanguard, boost: true}
      - expect: {resolved: [], a: {power: {vanguard: 16000}}}
