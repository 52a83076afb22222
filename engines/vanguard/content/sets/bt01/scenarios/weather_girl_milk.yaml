# Weather Girl, Milk
schema: 1
scenarios:
  - name: With 4 cards in hand, it adds 4000 for the battle to a vanguard of its clan
    given:
      phase: battle
      a: {vanguard: oracle_guardian_wiseman, back_center: weather_girl_milk, front_right: sonic_noa, hand: 4}
    play:
      - attack: {with: vanguard, boost: true}
      - end_guard
      - expect: {battle: {attack: 20000, defence: 10000, hit: true}, a: {power: {vanguard: 10000}}}

  - name: It adds nothing extra with 3 cards in hand
    given:
      phase: battle
      a: {vanguard: oracle_guardian_wiseman, back_center: weather_girl_milk, hand: 3}
    play:
      - attack: {with: vanguard, boost: true}
      - end_guard
      - expect: {battle: {attack: 16000, defence: 10000, hit: true}}

  - name: It adds nothing extra to a rear-guard
    given:
      phase: battle
      a: {front_left: oracle_guardian_wiseman, back_left: weather_girl_milk, hand: 4}
    play:
      - attack: {with: front_left, boost: true}
      - expect: {a: {power: {front_left: 16000}}}

  - name: It adds nothing extra to a vanguard of another clan
    given:
      phase: battle
      a: {back_center: weather_girl_milk, hand: 4}
    play:
      - attack: {with: vanguard, boost: true}
      - expect: {a: {power: {vanguard: 16000}}}
