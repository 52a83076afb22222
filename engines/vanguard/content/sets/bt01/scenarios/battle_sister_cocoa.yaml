# Battle Sister, Cocoa
schema: 1
scenarios:
  - name: Called, it may put the top card on the bottom
    given:
      a: {vanguard: oracle_guardian_wiseman, hand: [battle_sister_cocoa], deck_top: [oracle_guardian_nike, weather_girl_milk]}
    play:
      - call: {card: battle_sister_cocoa, to: back_left}
      - put_on_bottom
      - expect: {a: {deck_top: [weather_girl_milk], deck_bottom: oracle_guardian_nike}}

  - name: Ridden over any clan, it may leave the top card
    given:
      phase: ride
      a: {vanguard: ironclad_dragon_shieldon, hand: [battle_sister_cocoa], deck_top: [oracle_guardian_nike]}
    play:
      - ride: battle_sister_cocoa
      - leave_on_top
      - expect: {resolved: [battle_sister_cocoa], a: {deck_top: [oracle_guardian_nike]}}

  - name: Called under a vanguard of another clan, it does not look
    given:
      a: {hand: [battle_sister_cocoa]}
    play:
      - call: {card: battle_sister_cocoa, to: back_left}
      - expect: {resolved: [], a: {asked: main}}

  - name: As a guardian, it does not look
    given:
      phase: battle
      b: {vanguard: oracle_guardian_wiseman, hand: [battle_sister_cocoa]}
    play:
      - attack: {with: vanguard}
      - guard: battle_sister_cocoa
      - expect: {resolved: [], b: {asked: guard}}
