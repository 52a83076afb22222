# Oracle Guardian, Apollon
schema: 1
scenarios:
  - name: As the vanguard, it draws 2 and returns 1 after a hit
    given:
      phase: battle
      a:
        vanguard: oracle_guardian_apollon
        front_right: sonic_noa
        damage: 2
        deck_top: [sonic_noa, sonic_noa, oracle_guardian_nike, weather_girl_milk]
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: vanguard}
      - end_guard
      - use: oracle_guardian_apollon#1
      - expect: {a: {candidates: [sonic_noa, sonic_noa, oracle_guardian_nike, weather_girl_milk]}}
      - choose: [oracle_guardian_nike]
      - expect:
          a: {hand: [sonic_noa, sonic_noa, weather_girl_milk], spent_damage: 2, deck_size: 17, shuffles: 1, revealed: 0}

  - name: Its hit ability also works after a hit on a rear-guard
    given:
      phase: battle
      a:
        vanguard: oracle_guardian_apollon
        front_right: sonic_noa
        damage: 2
        deck_top: [sonic_noa, sonic_noa, oracle_guardian_nike, weather_girl_milk]
      b: {front_right: ironclad_dragon_shieldon}
    play:
      - attack: {with: vanguard, target: front_right}
      - end_guard
      - expect: {a: {asked: optional_ability}, b: {front_right: empty}}
      - decline: oracle_guardian_apollon#1

  - name: Its hit ability may be declined
    given:
      phase: battle
      a:
        vanguard: oracle_guardian_apollon
        front_right: sonic_noa
        damage: 2
        deck_top: [sonic_noa, sonic_noa, oracle_guardian_nike, weather_girl_milk]
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: vanguard}
      - end_guard
      - decline: oracle_guardian_apollon#1
      - expect: {resolved: [], a: {damage: 2, asked: attack}}

  - name: Its hit ability does not trigger on a miss
    given:
      phase: battle
      a:
        vanguard: oracle_guardian_apollon
        front_right: sonic_noa
        damage: 2
        deck_top: [sonic_noa, sonic_noa, oracle_guardian_nike, weather_girl_milk]
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 11000, hit: false}, a: {asked: attack}}

  - name: Its hit ability is not offered with 1 unspent damage
    given:
      phase: battle
      a: {vanguard: oracle_guardian_apollon, front_right: sonic_noa, damage: 1, spent_damage: 1}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 6000, hit: true}, resolved: [], a: {asked: attack}}

  - name: As a rear-guard, it draws 1 after a hit
    given:
      phase: battle
      a: {front_left: oracle_guardian_apollon, damage: 2}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - use: oracle_guardian_apollon#2
      - expect: {a: {hand: 1, spent_damage: 2, shuffles: 0}}

  - name: As a rear-guard, its hit ability also works after a hit on a rear-guard
    given:
      phase: battle
      a: {front_left: oracle_guardian_apollon, damage: 2}
      b: {front_right: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left, target: front_right}
      - end_guard
      - expect: {a: {asked: optional_ability}, b: {front_right: empty}}
      - decline: oracle_guardian_apollon#2

  - name: As a rear-guard, its hit ability may be declined
    given:
      phase: battle
      a: {front_left: oracle_guardian_apollon, damage: 2}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - decline: oracle_guardian_apollon#2
      - expect: {resolved: [], a: {damage: 2, asked: attack}}

  - name: As a rear-guard, its hit ability does not trigger on a miss
    given:
      phase: battle
      a: {front_left: oracle_guardian_apollon, damage: 2}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 11000, hit: false}, a: {asked: attack}}

  - name: As a rear-guard, its hit ability is not offered with 1 unspent damage
    given:
      phase: battle
      a: {front_left: oracle_guardian_apollon, damage: 1, spent_damage: 1}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 6000, hit: true}, resolved: [], a: {asked: attack}}
