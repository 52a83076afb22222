# Maiden of Libra
schema: 1
scenarios:
  - name: As the vanguard, it pays 2 to draw after a hit
    given:
      phase: battle
      a: {vanguard: maiden_of_libra, front_right: sonic_noa, damage: 2}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: vanguard}
      - end_guard
      - use: maiden_of_libra
      - expect: {a: {hand: 2, spent_damage: 2}}

  - name: As a rear-guard, it pays 2 to draw after a hit
    given:
      phase: battle
      a: {front_left: maiden_of_libra, vanguard: oracle_guardian_wiseman, damage: 2}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - use: maiden_of_libra
      - expect: {a: {hand: 1, spent_damage: 2}}

  - name: Its hit ability also works after a hit on a rear-guard
    given:
      phase: battle
      a: {front_left: maiden_of_libra, vanguard: oracle_guardian_wiseman, damage: 2}
      b: {front_right: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left, target: front_right}
      - end_guard
      - expect: {a: {asked: optional_ability}, b: {front_right: empty}}
      - decline: maiden_of_libra

  - name: Its hit ability may be declined
    given:
      phase: battle
      a: {front_left: maiden_of_libra, vanguard: oracle_guardian_wiseman, damage: 2}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - decline: maiden_of_libra
      - expect: {resolved: [], a: {damage: 2, asked: attack}}

  - name: Its hit ability does not trigger on a miss
    given:
      phase: battle
      a: {front_left: maiden_of_libra, vanguard: oracle_guardian_wiseman, damage: 2}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 9000, defence: 11000, hit: false}, a: {asked: attack}}

  - name: Its hit ability is not offered with 1 unspent damage
    given:
      phase: battle
      a: {front_left: maiden_of_libra, vanguard: oracle_guardian_wiseman, damage: 1, spent_damage: 1}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 9000, defence: 6000, hit: true}, resolved: [], a: {asked: attack}}

  - name: Its hit ability is not offered under a vanguard of another clan
    given:
      phase: battle
      a: {front_left: maiden_of_libra, vanguard: knight_of_silence_gallatin, damage: 2}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 9000, defence: 6000, hit: true}, resolved: [], a: {asked: attack}}
