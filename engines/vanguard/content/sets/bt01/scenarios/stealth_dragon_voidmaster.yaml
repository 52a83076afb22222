# Stealth Dragon, Voidmaster
schema: 1
scenarios:
  - name: As the vanguard, it attacks with 3000 more with the larger hand
    given:
      phase: battle
      a: {vanguard: stealth_dragon_voidmaster, front_right: sonic_noa, hand: 2}
      b: {hand: 1}
    play:
      - attack: {with: vanguard}
      - expect: {a: {power: {vanguard: 12000}}}
      - end_guard
      - expect: {a: {power: {vanguard: 9000}}}

  - name: It gains nothing with equal hands
    given:
      phase: battle
      a: {vanguard: stealth_dragon_voidmaster, front_right: sonic_noa, hand: 2}
      b: {hand: 2}
    play:
      - attack: {with: vanguard}
      - expect: {resolved: [], a: {power: {vanguard: 9000}}}

  - name: It gains nothing with the smaller hand
    given:
      phase: battle
      a: {vanguard: stealth_dragon_voidmaster, front_right: sonic_noa, hand: 1}
      b: {hand: 2}
    play:
      - attack: {with: vanguard}
      - expect: {resolved: [], a: {power: {vanguard: 9000}}}

  - name: As a rear-guard, it gains nothing by attacking
    given:
      phase: battle
      a: {front_left: stealth_dragon_voidmaster, hand: 2}
      b: {hand: 1}
    play:
      - attack: {with: front_left}
      - expect: {resolved: [], a: {power: {front_left: 9000}}}

  - name: As the vanguard, it pays 1 to make the larger hand discard after a hit
    given:
      phase: battle
      a: {vanguard: stealth_dragon_voidmaster, front_right: sonic_noa, damage: 1}
      b: {vanguard: ironclad_dragon_shieldon, hand: [embodiment_of_armor_bahr, dragon_monk_gojo, wyvern_strike_tejas]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - use: stealth_dragon_voidmaster#2
      - expect: {b: {asked: choose_cards}}
      - choose: [dragon_monk_gojo]
      - expect:
          a: {spent_damage: 1}
          b: {hand: [embodiment_of_armor_bahr, wyvern_strike_tejas], drop: [dragon_monk_gojo]}

  - name: As a rear-guard, it pays 1 to make the larger hand discard after a hit
    given:
      phase: battle
      a: {front_left: stealth_dragon_voidmaster, damage: 1}
      b: {vanguard: ironclad_dragon_shieldon, hand: [embodiment_of_armor_bahr, dragon_monk_gojo, wyvern_strike_tejas]}
    play:
      - attack: {with: front_left}
      - end_guard
      - use: stealth_dragon_voidmaster#2
      - expect: {b: {asked: choose_cards}}
      - choose: [dragon_monk_gojo]
      - expect:
          a: {spent_damage: 1}
          b: {hand: [embodiment_of_armor_bahr, wyvern_strike_tejas], drop: [dragon_monk_gojo]}

  - name: Its hit ability also works after a hit on a rear-guard
    given:
      phase: battle
      a: {front_left: stealth_dragon_voidmaster, damage: 1}
      b: {front_right: ironclad_dragon_shieldon, hand: [embodiment_of_armor_bahr, dragon_monk_gojo, wyvern_strike_tejas]}
    play:
      - attack: {with: front_left, target: front_right}
      - end_guard
      - expect: {a: {asked: optional_ability}, b: {front_right: empty}}
      - decline: stealth_dragon_voidmaster#2

  - name: Its hit ability may be declined
    given:
      phase: battle
      a: {front_left: stealth_dragon_voidmaster, damage: 1}
      b: {vanguard: ironclad_dragon_shieldon, hand: [embodiment_of_armor_bahr, dragon_monk_gojo, wyvern_strike_tejas]}
    play:
      - attack: {with: front_left}
      - end_guard
      - decline: stealth_dragon_voidmaster#2
      - expect: {resolved: [], a: {damage: 1, asked: attack}}

  - name: Its hit ability does not trigger on a miss
    given:
      phase: battle
      a: {front_left: stealth_dragon_voidmaster, damage: 1}
      b:
        vanguard: dragonic_overlord
        back_center: embodiment_of_armor_bahr
        hand: [embodiment_of_armor_bahr, dragon_monk_gojo, wyvern_strike_tejas]
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 9000, defence: 11000, hit: false}, a: {asked: attack}}

  - name: Its hit ability is not offered without unspent damage
    given:
      phase: battle
      a: {front_left: stealth_dragon_voidmaster, spent_damage: 1}
      b: {vanguard: ironclad_dragon_shieldon, hand: [embodiment_of_armor_bahr, dragon_monk_gojo, wyvern_strike_tejas]}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 9000, defence: 6000, hit: true}, resolved: [], a: {asked: attack}}

  - name: Its hit ability is not offered with equal hands
    given:
      phase: battle
      a: {front_left: stealth_dragon_voidmaster, damage: 1, hand: 3}
      b: {vanguard: ironclad_dragon_shieldon, hand: [embodiment_of_armor_bahr, dragon_monk_gojo, wyvern_strike_tejas]}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 9000, defence: 6000, hit: true}, resolved: [], a: {asked: attack}}
