# Knight of the Harp, Tristan
schema: 1
scenarios:
  - name: A checked grade 3 of its clan gives it 5000 for the battle
    given:
      phase: battle
      a: {vanguard: knight_of_the_harp_tristan, front_right: embodiment_of_armor_bahr, deck_top: [knight_of_conviction_bors]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 13000, defence: 10000, hit: true}, a: {power: {vanguard: 8000}}}

  - name: A grade 2 of its clan gives it nothing
    given:
      phase: battle
      a: {vanguard: knight_of_the_harp_tristan, deck_top: [knight_of_silence_gallatin]}
      b: {vanguard: stardust_trumpeter}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 8000, defence: 6000, hit: true}}

  - name: A grade 3 of another clan gives it nothing
    given:
      phase: battle
      a: {vanguard: knight_of_the_harp_tristan, deck_top: [dragonic_overlord]}
      b: {vanguard: stardust_trumpeter}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 8000, defence: 6000, hit: true}}

  - name: As a rear-guard, it gains nothing from the vanguard's check
    given:
      phase: battle
      a: {front_left: knight_of_the_harp_tristan, deck_top: [knight_of_conviction_bors]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {resolved: [], a: {power: {front_left: 8000}}}
