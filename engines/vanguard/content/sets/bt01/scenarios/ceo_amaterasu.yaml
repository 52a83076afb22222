# CEO Amaterasu
schema: 1
scenarios:
  - name: As the vanguard, it has 4000 more on your turn with 4 cards in hand
    given:
      phase: battle
      a: {vanguard: ceo_amaterasu, hand: 4}
    play:
      - expect: {a: {power: {vanguard: 14000}}}
      - end_turn
      - expect: {a: {power: {vanguard: 10000}}}

  - name: The bonus begins as soon as a drive check brings the fourth card
    given:
      phase: battle
      a: {vanguard: ceo_amaterasu, hand: 3}
    play:
      - attack: {with: vanguard}
      - expect: {a: {power: {vanguard: 10000}}}
      - end_guard
      - expect: {battle: {attack: 14000, defence: 10000, hit: true}}

  - name: As a rear-guard, it has no bonus and does not charge the soul
    given:
      a: {front_left: ceo_amaterasu, hand: 4}
    play:
      - expect: {a: {power: {front_left: 10000}, soul: 0}}

  - name: It charges the soul, and may leave the next card on top
    given:
      a: {vanguard: ceo_amaterasu, deck_top: [oracle_guardian_nike, oracle_guardian_gemini]}
    play:
      - leave_on_top
      - expect: {a: {soul: [oracle_guardian_nike], deck_top: [oracle_guardian_gemini], revealed: 0}}

  - name: It charges the soul, and may put the next card on the bottom
    given:
      a: {vanguard: ceo_amaterasu, deck_top: [oracle_guardian_nike, oracle_guardian_gemini, weather_girl_milk]}
    play:
      - put_on_bottom
      - expect:
          a: {soul: [oracle_guardian_nike], deck_top: [weather_girl_milk], deck_bottom: oracle_guardian_gemini}

  - name: As the vanguard, it draws up to 5 after a hit
    given:
      phase: battle
      a: {vanguard: ceo_amaterasu, front_right: sonic_noa, soul: 8, damage: 5}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: vanguard}
      - end_guard
      - use: ceo_amaterasu#3
      - refused: {move: {draw: 6}, because: WRONG_COUNT}
      - draw: 5
      - expect: {a: {soul: 0, drop: 8, damage: 0, spent_damage: 5, hand: 7}}

  - name: As a rear-guard, it draws up to 5 after a hit
    given:
      phase: battle
      a: {front_left: ceo_amaterasu, soul: 8, damage: 5}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - use: ceo_amaterasu#3
      - refused: {move: {draw: 6}, because: WRONG_COUNT}
      - draw: 5
      - expect: {a: {soul: 0, drop: 8, damage: 0, spent_damage: 5, hand: 5}}

  - name: Its hit ability also works after a hit on a rear-guard
    given:
      phase: battle
      a: {front_left: ceo_amaterasu, soul: 8, damage: 5}
      b: {front_right: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left, target: front_right}
      - end_guard
      - expect: {a: {asked: optional_ability}, b: {front_right: empty}}
      - decline: ceo_amaterasu#3

  - name: Its hit ability may be declined
    given:
      phase: battle
      a: {front_left: ceo_amaterasu, soul: 8, damage: 5}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - decline: ceo_amaterasu#3
      - expect: {resolved: [], a: {soul: 8, damage: 5, asked: attack}}

  - name: Its hit ability does not trigger on a miss
    given:
      phase: battle
      a: {front_left: ceo_amaterasu, soul: 8, damage: 5}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 11000, hit: false}, a: {asked: attack}}

  - name: Its hit ability is not offered with 7 cards in the soul
    given:
      phase: battle
      a: {front_left: ceo_amaterasu, soul: 7, damage: 5}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 6000, hit: true}, resolved: [], a: {asked: attack}}

  - name: Its hit ability is not offered with 4 unspent damage
    given:
      phase: battle
      a: {front_left: ceo_amaterasu, soul: 8, damage: 4, spent_damage: 1}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 6000, hit: true}, resolved: [], a: {asked: attack}}

  - name: It may pay and draw nothing
    given:
      phase: battle
      a: {front_left: ceo_amaterasu, soul: 8, damage: 5}
    play:
      - attack: {with: front_left}
      - end_guard
      - use: ceo_amaterasu#3
      - draw: 0
      - expect: {a: {soul: 0, drop: 8, damage: 0, spent_damage: 5, hand: 0}}
