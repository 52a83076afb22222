# Crimson Butterfly, Brigitte
schema: 1
scenarios:
  - name: A checked grade 3 of its clan gives it 5000 for the battle
    given:
      phase: battle
      a: {vanguard: crimson_butterfly_brigitte, front_right: embodiment_of_armor_bahr, deck_top: [knight_of_conviction_bors]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 15000, defence: 10000, hit: true}, a: {power: {vanguard: 10000}}}

  - name: A grade 2 of its clan gives it nothing
    given:
      phase: battle
      a: {vanguard: crimson_butterfly_brigitte, deck_top: [knight_of_silence_gallatin]}
      b: {vanguard: stardust_trumpeter}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 6000, hit: true}}

  - name: A grade 3 of another clan gives it nothing
    given:
      phase: battle
      a: {vanguard: crimson_butterfly_brigitte, deck_top: [dragonic_overlord]}
      b: {vanguard: stardust_trumpeter}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 6000, hit: true}}

  - name: As a rear-guard, it gains nothing from the vanguard's check
    given:
      phase: battle
      a: {front_left: crimson_butterfly_brigitte, deck_top: [knight_of_conviction_bors]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {resolved: [], a: {power: {front_left: 10000}}}

  - name: Both checks of a Twin Drive count
    given:
      phase: battle
      a: {vanguard: crimson_butterfly_brigitte, deck_top: [knight_of_conviction_bors, solitary_knight_gancelot]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 20000, defence: 10000, hit: true}}
