# Attacking, boosting, guarding and damage.
schema: 1
scenarios:
  - name: An attack hits when the powers are equal
    given:
      phase: battle
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}, a: {damage: 0}, b: {damage: 1}}

  - name: A weaker attacker misses and comes to no harm
    given:
      phase: battle
      a: {front_left: little_sage_marron}
    play:
      - attack: {with: front_left}
      - end_guard
      - expect:
          battle: {attack: 8000, defence: 10000, hit: false}
          a: {rested: [little_sage_marron]}
          b: {damage: 0}

  - name: A standing front-row unit attacks any front-row unit
    given:
      phase: battle
      a: {front_left: king_of_sword, back_right: little_sage_marron, rested: [vanguard]}
      b: {front_left: embodiment_of_armor_bahr, back_right: dragon_monk_gojo, rested: [front_left]}
    play:
      - refused: {move: {attack: {with: back_right, target: front_left}}, because: NOT_IN_FRONT_ROW}
      - refused: {move: {attack: {with: vanguard, target: front_left}}, because: UNIT_RESTED}
      - refused: {move: {attack: {with: front_left, target: back_right}}, because: INVALID_TARGET}
      - attack: {with: front_left, target: front_left}
      - end_guard
      - expect: {b: {drop: [embodiment_of_armor_bahr], damage: 0}}

  - name: A boost rests the booster
    given:
      phase: battle
      a: {back_center: little_sage_marron}
    play:
      - attack: {with: vanguard, boost: true}
      - expect: {a: {power: {vanguard: 18000}, rested: [vanguard, back_center]}}

  - name: A boost is optional
    given:
      phase: battle
      a: {back_center: little_sage_marron}
    play:
      - attack: {with: vanguard}
      - expect: {a: {power: {vanguard: 10000}, rested: [vanguard]}}

  - name: A rested unit cannot boost
    given:
      phase: battle
      a: {back_center: little_sage_marron, rested: [back_center]}
    play:
      - refused: {move: {attack: {with: vanguard, boost: true}}, because: NO_BOOSTER}

  - name: A unit of another column cannot boost
    given:
      phase: battle
      a: {back_left: little_sage_marron}
    play:
      - refused: {move: {attack: {with: vanguard, boost: true}}, because: NO_BOOSTER}

  - name: A unit without Boost cannot boost
    given:
      phase: battle
      a: {back_center: covenant_knight_randolf}
    play:
      - refused: {move: {attack: {with: vanguard, boost: true}}, because: NO_BOOSTER}

  - name: Shields add up, and the guardians are retired
    given:
      phase: battle
      a: {back_center: little_sage_marron}
      b: {hand: [embodiment_of_armor_bahr, dragon_dancer_monica]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: embodiment_of_armor_bahr
      - guard: dragon_dancer_monica
      - end_guard
      - expect: {battle: {attack: 18000, defence: 20000, hit: false}, b: {drop: 2}}

  - name: A guardian that was not enough is retired too
    given:
      phase: battle
      a: {back_center: little_sage_marron}
      b: {hand: [embodiment_of_armor_bahr, dragon_dancer_monica]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: embodiment_of_armor_bahr
      - end_guard
      - expect: {battle: {attack: 18000, defence: 15000, hit: true}, b: {drop: [embodiment_of_armor_bahr]}}

  - name: A card without a shield may guard
    given:
      phase: battle
      b: {vanguard: dragon_monk_goku, hand: [demonic_dragon_berserker_yaksha]}
    play:
      - attack: {with: vanguard}
      - guard: demonic_dragon_berserker_yaksha
      - end_guard
      - expect:
          battle: {attack: 10000, defence: 10000, hit: true}
          b: {drop: [demonic_dragon_berserker_yaksha]}

  - name: An interceptor has no grade limit, but needs the skill
    given:
      phase: battle
      b: {vanguard: lizard_runner_undeux, front_left: wyvern_strike_tejas, front_right: embodiment_of_armor_bahr}
    play:
      - attack: {with: vanguard}
      - refused: {move: {intercept: embodiment_of_armor_bahr}, because: CANNOT_INTERCEPT}
      - intercept: wyvern_strike_tejas
      - expect: {b: {power: {vanguard: 11000}}}

  - name: A vanguard cannot intercept
    given:
      phase: battle
      b: {front_left: embodiment_of_armor_bahr}
    play:
      - attack: {with: vanguard, target: front_left}
      - refused: {move: {intercept: vanguard}, because: CANNOT_INTERCEPT}

  - name: A vanguard drives against a rear-guard, and its critical plays no part
    given:
      phase: battle
      a: {deck_top: [bringer_of_good_luck_epona]}
      b: {front_left: embodiment_of_armor_bahr}
    play:
      - attack: {with: vanguard, target: front_left}
      - end_guard
      - expect: {a: {hand: [bringer_of_good_luck_epona]}, b: {drop: [embodiment_of_armor_bahr], damage: 0}}

  - name: The sixth damage ends the match before another check
    given:
      phase: battle
      a: {deck_top: [bringer_of_good_luck_epona]}
      b: {damage: 5, deck_top: [embodiment_of_armor_bahr, dragon_monk_genjo]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {winner: a, b: {checks: [embodiment_of_armor_bahr]}}

  - name: Spent damage counts towards a loss
    given:
      phase: battle
      b: {damage: 2, spent_damage: 3}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {winner: a}

  - name: Hit abilities come after the damage and the retirements
    given:
      phase: battle
      a: {back_center: flame_of_hope_aermo}
      b: {hand: [dragon_dancer_monica]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: dragon_dancer_monica
      - end_guard
      - expect: {a: {asked: optional_ability}, b: {damage: 1, drop: [dragon_dancer_monica]}}

  - name: The attacker's hit abilities go before the defender's drop abilities
    given:
      phase: battle
      a: {back_center: flame_of_hope_aermo}
      b: {front_left: assault_dragon_blightops, damage: 1}
    play:
      - attack: {with: vanguard, target: front_left, boost: true}
      - end_guard
      - decline: flame_of_hope_aermo
      - expect: {b: {asked: optional_ability}}
