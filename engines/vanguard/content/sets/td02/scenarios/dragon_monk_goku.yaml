# Dragon Monk, Goku
schema: 1
scenarios:
  - name: A checked grade 3 of its clan retires a rear-guard up to grade 1
    given:
      phase: battle
      a: {vanguard: dragon_monk_goku, deck_top: [dragonic_overlord]}
      b: {front_left: knight_of_silence_gallatin, back_left: little_sage_marron, back_right: flogal}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {a: {candidates: [little_sage_marron, flogal]}}
      - choose: [little_sage_marron]
      - expect: {b: {drop: [little_sage_marron]}}

  - name: It retires nobody if every rear-guard is too high in grade
    given:
      phase: battle
      a: {vanguard: dragon_monk_goku, deck_top: [dragonic_overlord]}
      b: {front_left: knight_of_silence_gallatin}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {b: {front_left: knight_of_silence_gallatin, drop: 0}}

  - name: A grade 2 of its clan retires nobody
    given:
      phase: battle
      a: {vanguard: dragon_monk_goku, deck_top: [dragon_knight_nehalem]}
      b: {back_left: little_sage_marron}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {resolved: [], b: {drop: 0}}

  - name: A grade 3 of another clan retires nobody
    given:
      phase: battle
      a: {vanguard: dragon_monk_goku, deck_top: [solitary_knight_gancelot]}
      b: {back_left: little_sage_marron}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {resolved: [], b: {drop: 0}}

  - name: As a rear-guard, it ignores the vanguard's check
    given:
      phase: battle
      a: {front_left: dragon_monk_goku, deck_top: [dragonic_overlord]}
      b: {back_left: little_sage_marron}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {resolved: [], b: {drop: 0}}
