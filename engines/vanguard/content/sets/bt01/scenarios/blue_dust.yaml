# Blue Dust
schema: 1
scenarios:
  - name: As the vanguard, it may charge the soul after a hit
    given:
      phase: battle
      a: {vanguard: blue_dust, front_right: sonic_noa}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: vanguard}
      - end_guard
      - use: blue_dust
      - expect: {a: {soul: 1, deck_size: 18}}

  - name: As a rear-guard, it may charge the soul after a hit
    given:
      phase: battle
      a: {front_left: blue_dust, vanguard: demon_eater}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - use: blue_dust
      - expect: {a: {soul: 1, deck_size: 19}}

  - name: Its hit ability also works after a hit on a rear-guard
    given:
      phase: battle
      a: {front_left: blue_dust, vanguard: demon_eater}
      b: {front_right: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left, target: front_right}
      - end_guard
      - expect: {a: {asked: optional_ability}, b: {front_right: empty}}
      - decline: blue_dust

  - name: Its hit ability may be declined
    given:
      phase: battle
      a: {front_left: blue_dust, vanguard: demon_eater}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - decline: blue_dust
      - expect: {resolved: [], a: {soul: 0, asked: attack}}

  - name: Its hit ability does not trigger on a miss
    given:
      phase: battle
      a: {front_left: blue_dust, vanguard: demon_eater}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 9000, defence: 11000, hit: false}, a: {asked: attack}}

  - name: Its hit ability is not offered under a vanguard of another clan
    given:
      phase: battle
      a: {front_left: blue_dust, vanguard: knight_of_silence_gallatin}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 9000, defence: 6000, hit: true}, resolved: [], a: {asked: attack}}
