# Tyrant, Deathrex
schema: 1
scenarios:
  - name: As the vanguard, it attacks with 5000 more for the battle
    given:
      phase: battle
      a: {vanguard: tyrant_deathrex, front_right: sonic_noa}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr, hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: vanguard}
      - expect: {a: {power: {vanguard: 15000}}}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {a: {power: {vanguard: 10000}}}

  - name: As a rear-guard, it gains nothing by attacking
    given:
      phase: battle
      a: {front_left: tyrant_deathrex}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr, hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: front_left}
      - expect: {resolved: [], a: {power: {front_left: 10000}}}

  - name: As the vanguard, it must retire one of your rear-guards after a hit
    given:
      phase: battle
      a: {vanguard: tyrant_deathrex, front_left: sonic_noa, back_left: ironclad_dragon_shieldon}
    play:
      - attack: {with: vanguard}
      - end_guard
      - refused: {move: {choose: []}, because: WRONG_COUNT}
      - choose: [ironclad_dragon_shieldon]
      - expect: {a: {drop: [ironclad_dragon_shieldon], front_left: sonic_noa}}

  - name: A hit on a rear-guard costs a rear-guard too
    given:
      phase: battle
      a: {vanguard: tyrant_deathrex, back_left: ironclad_dragon_shieldon}
      b: {front_left: embodiment_of_armor_bahr}
    play:
      - attack: {with: vanguard, target: front_left}
      - end_guard
      - expect: {a: {drop: [ironclad_dragon_shieldon]}, b: {drop: [embodiment_of_armor_bahr]}}

  - name: It retires nobody after a miss
    given:
      phase: battle
      a: {vanguard: tyrant_deathrex, front_left: sonic_noa}
      b: {hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: vanguard}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 15000, defence: 20000, hit: false}, a: {drop: 0}}

  - name: With no rear-guard, it loses nothing
    given:
      phase: battle
      a: {vanguard: tyrant_deathrex}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 15000, defence: 10000, hit: true}, a: {vanguard: tyrant_deathrex, drop: 0}}

  - name: As a rear-guard, it retires nobody
    given:
      phase: battle
      a: {front_left: tyrant_deathrex}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}, a: {drop: 0}}
