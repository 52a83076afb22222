# Wingal
schema: 1
scenarios:
  - name: It adds 4000 for the battle when it boosts Blaster Blade as the vanguard
    given:
      phase: battle
      a: {vanguard: blaster_blade, front_right: embodiment_of_armor_bahr, back_center: wingal}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr, hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 19000, defence: 21000, hit: false}, a: {power: {vanguard: 9000}}}

  - name: It adds 4000 for the battle when it boosts Blaster Blade as a rear-guard
    given:
      phase: battle
      a: {front_left: blaster_blade, back_left: wingal}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr, hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: front_left, boost: true}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 19000, defence: 21000, hit: false}, a: {power: {front_left: 9000}}}

  - name: It adds only its own power to any other unit
    given:
      phase: battle
      a: {back_center: wingal}
    play:
      - attack: {with: vanguard, boost: true}
      - expect: {resolved: [], a: {power: {vanguard: 16000}}}
