# Mr. Invincible
schema: 1
scenarios:
  - name: As the vanguard, it charges the soul and makes one damage able to pay again
    given:
      a: {vanguard: mr_invincible, spent_damage: [little_sage_marron, wingal], deck_top: [tough_boy]}
    play:
      - choose: [wingal]
      - expect: {a: {soul: [tough_boy], damage: [wingal], spent_damage: [little_sage_marron]}}

  - name: It charges the soul without damage too
    given:
      a: {vanguard: mr_invincible}
    play:
      - expect: {a: {soul: 1, asked: main}}

  - name: As a rear-guard, it does nothing when the main phase begins
    given:
      a: {front_left: mr_invincible, spent_damage: 1}
    play:
      - expect: {resolved: [], a: {soul: 0, spent_damage: 1}}

  - name: As the vanguard, it stands all your units after a hit
    given:
      phase: battle
      a: {vanguard: mr_invincible, front_right: sonic_noa, soul: 8, damage: 5, back_left: tough_boy, rested: [back_left]}
      b: {vanguard: ironclad_dragon_shieldon, rested: [vanguard]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - use: mr_invincible#2
      - expect: {a: {soul: 0, drop: 8, damage: 0, spent_damage: 5, rested: []}, b: {rested: [vanguard]}}

  - name: As a rear-guard, it stands all your units after a hit
    given:
      phase: battle
      a: {front_left: mr_invincible, soul: 8, damage: 5, back_left: tough_boy, rested: [back_left]}
      b: {vanguard: ironclad_dragon_shieldon, rested: [vanguard]}
    play:
      - attack: {with: front_left}
      - end_guard
      - use: mr_invincible#2
      - expect: {a: {soul: 0, drop: 8, damage: 0, spent_damage: 5, rested: []}, b: {rested: [vanguard]}}

  - name: Its hit ability also works after a hit on a rear-guard
    given:
      phase: battle
      a: {front_left: mr_invincible, soul: 8, damage: 5, back_left: tough_boy, rested: [back_left]}
      b: {front_right: ironclad_dragon_shieldon, rested: [vanguard]}
    play:
      - attack: {with: front_left, target: front_right}
      - end_guard
      - expect: {a: {asked: optional_ability}, b: {front_right: empty}}
      - decline: mr_invincible#2

  - name: Its hit ability may be declined
    given:
      phase: battle
      a: {front_left: mr_invincible, soul: 8, damage: 5, back_left: tough_boy, rested: [back_left]}
      b: {vanguard: ironclad_dragon_shieldon, rested: [vanguard]}
    play:
      - attack: {with: front_left}
      - end_guard
      - decline: mr_invincible#2
      - expect: {resolved: [], a: {soul: 8, damage: 5, asked: attack}}

  - name: Its hit ability does not trigger on a miss
    given:
      phase: battle
      a: {front_left: mr_invincible, soul: 8, damage: 5, back_left: tough_boy, rested: [back_left]}
      b: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr, rested: [vanguard]}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 11000, hit: false}, a: {asked: attack}}

  - name: Its hit ability is not offered with 7 cards in the soul
    given:
      phase: battle
      a: {front_left: mr_invincible, soul: 7, damage: 5}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 6000, hit: true}, resolved: [], a: {asked: attack}}

  - name: Its hit ability is not offered with 4 unspent damage
    given:
      phase: battle
      a: {front_left: mr_invincible, soul: 8, damage: 4, spent_damage: 1}
      b: {vanguard: ironclad_dragon_shieldon}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 6000, hit: true}, resolved: [], a: {asked: attack}}
