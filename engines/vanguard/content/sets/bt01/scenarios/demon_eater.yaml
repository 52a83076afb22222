# Demon Eater
schema: 1
scenarios:
  - name: As the vanguard, it charges the soul and gains 2000 for the turn
    given:
      a: {vanguard: demon_eater, deck_top: [wingal]}
    play:
      - expect: {a: {soul: [wingal], deck_size: 19, power: {vanguard: 12000}}}
      - end_turn
      - no_ride
      - expect: {turn: 4, a: {soul: 1, power: {vanguard: 10000}}, b: {asked: main}}

  - name: As a rear-guard, it does nothing when the main phase begins
    given:
      a: {front_left: demon_eater}
    play:
      - expect: {resolved: [], a: {soul: 0, power: {front_left: 10000}}}

  - name: As the vanguard, it retires every opposing rear-guard after a hit
    given:
      phase: battle
      a: {vanguard: demon_eater, front_right: sonic_noa, soul: 8, damage: 5}
      b: {vanguard: ironclad_dragon_shieldon, front_left: embodiment_of_armor_bahr, back_right: dragon_monk_gojo}
    play:
      - attack: {with: vanguard}
      - end_guard
      - use: demon_eater#2
      - expect:
          a: {soul: 0, drop: 8, damage: 0, spent_damage: 5}
          b: {front_left: empty, back_right: empty, drop: [embodiment_of_armor_bahr, dragon_monk_gojo]}

  - name: As a rear-guard, it retires every opposing rear-guard after a hit
    given:
      phase: battle
      a: {front_left: demon_eater, soul: 8, damage: 5}
      b: {vanguard: ironclad_dragon_shieldon, front_left: embodiment_of_armor_bahr, back_right: dragon_monk_gojo}
    play:
      - attack: {with: front_left}
      - end_guard
      - use: demon_eater#2
      - expect:
          a: {soul: 0, drop: 8, damage: 0, spent_damage: 5}
          b: {front_left: empty, back_right: empty, drop: [embodiment_of_armor_bahr, dragon_monk_gojo]}

  - name: Its hit ability also works after a hit on a rear-guard
    given:
      phase: battle
      a: {front_left: demon_eater, soul: 8, damage: 5}
      b: {front_right: ironclad_dragon_shieldon, front_left: embodiment_of_armor_bahr, back_right: dragon_monk_gojo}
    play:
      - attack: {with: front_left, target: front_right}
      - end_guard
      - expect: {a: {asked: optional_ability}, b: {front_right: empty}}
      - decline: demon_eater#2

  - name: Its hit ability may be declined
    given:
      phase: battle
      a: {front_left: demon_eater, soul: 8, damage: 5}
      b: {vanguard: ironclad_dragon_shieldon, front_left: embodiment_of_armor_bahr, back_right: dragon_monk_gojo}
    play:
      - attack: {with: front_left}
      - end_guard
      - decline: demon_eater#2
      - expect: {resolved: [], a: {soul: 8, damage: 5, asked: attack}}

  - name: Its hit ability does not trigger on a miss
    given:
      phase: battle
      a: {front_left: demon_eater, soul: 8, damage: 5}
      b:
        vanguard: dragonic_overlord
        back_center: embodiment_of_armor_bahr
        front_left: embodiment_of_armor_bahr
        back_right: dragon_monk_gojo
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 11000, hit: false}, a: {asked: attack}}

  - name: Its hit ability is not offered with 7 cards in the soul
    given:
      phase: battle
      a: {front_left: demon_eater, soul: 7, damage: 5}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 6000, hit: true}, resolved: [], a: {asked: attack}}

  - name: Its hit ability is not offered with 4 unspent damage
    given:
      phase: battle
      a: {front_left: demon_eater, soul: 8, damage: 4, spent_damage: 1}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 6000, hit: true}, resolved: [], a: {asked: attack}}

  - name: It may pay with no rear-guard to retire
    given:
      phase: battle
      a: {front_left: demon_eater, soul: 8, damage: 5}
    play:
      - attack: {with: front_left}
      - end_guard
      - use: demon_eater#2
      - expect:
          a: {soul: 0, drop: 8, damage: 0, spent_damage: 5}
          b: {vanguard: dragon_knight_nehalem, drop: 0}
