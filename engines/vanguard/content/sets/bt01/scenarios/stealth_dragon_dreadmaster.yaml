# Stealth Dragon, Dreadmaster
schema: 1
scenarios:
  - name: When it boosts its clan to a hit, it pays 1 to make the larger hand discard
    given:
      phase: battle
      a: {front_left: stealth_beast_chigasumi, back_left: stealth_dragon_dreadmaster, damage: 1}
      b: {hand: [embodiment_of_armor_bahr, dragon_monk_gojo, wyvern_strike_tejas]}
    play:
      - attack: {with: front_left, boost: true}
      - end_guard
      - use: stealth_dragon_dreadmaster
      - expect: {b: {asked: choose_cards}}
      - choose: [dragon_monk_gojo]
      - expect:
          a: {spent_damage: 1}
          b: {hand: [embodiment_of_armor_bahr, wyvern_strike_tejas], drop: [dragon_monk_gojo]}

  - name: It may decline
    given:
      phase: battle
      a: {front_left: stealth_beast_chigasumi, back_left: stealth_dragon_dreadmaster, damage: 1}
      b: {hand: [embodiment_of_armor_bahr, dragon_monk_gojo, wyvern_strike_tejas]}
    play:
      - attack: {with: front_left, boost: true}
      - end_guard
      - decline: stealth_dragon_dreadmaster
      - expect: {a: {damage: 1}, b: {hand: 3}}

  - name: It is not offered without unspent damage
    given:
      phase: battle
      a: {front_left: stealth_beast_chigasumi, back_left: stealth_dragon_dreadmaster, spent_damage: 1}
      b: {hand: [embodiment_of_armor_bahr, dragon_monk_gojo, wyvern_strike_tejas]}
    play:
      - attack: {with: front_left, boost: true}
      - end_guard
      - expect: {battle: {attack: 15000, defence: 10000, hit: true}, resolved: [], a: {asked: attack}}

  - name: It is not offered with equal hands
    given:
      phase: battle
      a: {front_left: stealth_beast_chigasumi, back_left: stealth_dragon_dreadmaster, damage: 1, hand: 3}
      b: {hand: [embodiment_of_armor_bahr, dragon_monk_gojo, wyvern_strike_tejas]}
    play:
      - attack: {with: front_left, boost: true}
      - end_guard
      - expect: {battle: {attack: 15000, defence: 10000, hit: true}, resolved: [], a: {asked: attack}}

  - name: It is not offered for an attacker of another clan
    given:
      phase: battle
      a: {front_left: sonic_noa, back_left: stealth_dragon_dreadmaster, damage: 1}
      b: {hand: [embodiment_of_armor_bahr, dragon_monk_gojo, wyvern_strike_tejas]}
    play:
      - attack: {with: front_left, boost: true}
      - end_guard
      - expect: {battle: {attack: 15000, defence: 10000, hit: true}, resolved: [], a: {asked: attack}}

  - name: It is not offered after a miss
    given:
      phase: battle
      a: {front_left: stealth_beast_chigasumi, back_left: stealth_dragon_dreadmaster, damage: 1}
      b: {hand: [lizard_soldier_ganlu, dragon_monk_gojo, wyvern_strike_tejas]}
    play:
      - attack: {with: front_left, boost: true}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 15000, defence: 20000, hit: false}, a: {asked: attack}}
