# Rulings: the cases that players and judges ask about.
schema: 1
scenarios:
  - name: The first player draws on turn 1 but cannot attack, and the second player can
    given:
      phase: stand
      turn: 1
      a: {vanguard: stardust_trumpeter, hand: [little_sage_marron, wingal, sonic_noa, sonic_noa, sonic_noa]}
      b: {vanguard: lizard_runner_undeux}
    play:
      - expect: {a: {hand: 6}}
      - ride: little_sage_marron
      - call: {card: wingal, to: front_left}
      - refused: {move: {attack: {with: vanguard}}, because: FIRST_TURN}
      - begin_battle
      - expect: {turn: 2}
      - no_ride
      - begin_battle
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 6000, defence: 8000, hit: false}}

  - name: A draw trigger draws between the two checks of a Twin Drive
    given:
      phase: battle
      a: {vanguard: crimson_butterfly_brigitte, deck_top: [weapons_dealer_govannon, little_sage_marron, wingal]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect:
          a: {checks: [weapons_dealer_govannon, wingal], hand: [weapons_dealer_govannon, little_sage_marron, wingal]}

  - name: A rested front-row unit intercepts, but not one in the back row or under attack
    given:
      phase: battle
      b:
        front_left: knight_of_silence_gallatin
        front_right: covenant_knight_randolf
        back_left: knight_of_the_harp_tristan
        rested: [front_left]
        hand: [flogal]
    play:
      - attack: {with: vanguard, target: covenant_knight_randolf}
      - refused: {move: {intercept: knight_of_the_harp_tristan}, because: NOT_IN_FRONT_ROW}
      - refused: {move: {intercept: covenant_knight_randolf}, because: UNDER_ATTACK}
      - intercept: knight_of_silence_gallatin
      - guard: flogal
      - end_guard
      - expect:
          battle: {attack: 10000, defence: 23000, hit: false}
          b: {drop: [knight_of_silence_gallatin, flogal]}

  - name: A guardian from the hand cannot exceed the vanguard's grade
    given:
      phase: battle
      b: {vanguard: stardust_trumpeter, hand: [little_sage_marron, flash_shield_iseult, bringer_of_good_luck_epona]}
    play:
      - attack: {with: vanguard}
      - refused: {move: {guard: little_sage_marron}, because: WRONG_GRADE}
      - refused: {move: {guard: flash_shield_iseult}, because: WRONG_GRADE}
      - guard: bringer_of_good_luck_epona
      - expect: {b: {guardians: [bringer_of_good_luck_epona]}}

  - name: A heal on the sixth damage saves the player
    given:
      phase: battle
      a: {front_right: sonic_noa, damage: 5}
      b:
        vanguard: knight_of_silence_gallatin
        damage: [wingal, sonic_noa, sonic_noa, sonic_noa, sonic_noa]
        deck_top: [yggdrasil_maiden_elaine]
    play:
      - attack: {with: vanguard}
      - end_guard
      - refused: {move: {choose: []}, because: WRONG_COUNT}
      - choose: [wingal]
      - expect:
          a: {asked: attack}
          b:
            damage: [yggdrasil_maiden_elaine, sonic_noa, sonic_noa, sonic_noa, sonic_noa]
            drop: [wingal]
            power: {vanguard: 15000}

  - name: The checked card does not count towards a heal
    given:
      phase: battle
      a: {front_right: sonic_noa, damage: 3}
      b: {vanguard: knight_of_silence_gallatin, damage: 2, deck_top: [yggdrasil_maiden_elaine]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {b: {damage: 3, drop: 0, power: {vanguard: 15000}}}

  - name: A guardian does not supply a trigger's clan
    given:
      phase: battle
      a: {back_center: little_sage_marron, front_right: sonic_noa}
      b: {vanguard: knight_of_silence_gallatin, hand: [embodiment_of_armor_bahr], deck_top: [dragon_dancer_monica]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: embodiment_of_armor_bahr
      - end_guard
      - expect: {battle: {attack: 18000, defence: 15000, hit: true}, b: {hand: 0, power: {vanguard: 10000}}}

  - name: A rear-guard supplies a trigger's clan, and any unit may take the power
    given:
      phase: battle
      a: {back_center: little_sage_marron, front_right: sonic_noa}
      b:
        vanguard: knight_of_silence_gallatin
        hand: [embodiment_of_armor_bahr]
        deck_top: [dragon_dancer_monica]
        back_left: dragon_monk_gojo
    play:
      - attack: {with: vanguard, boost: true}
      - guard: embodiment_of_armor_bahr
      - end_guard
      - choose: [vanguard]
      - expect: {b: {hand: 1, power: {vanguard: 15000}}}

  - name: A Counter Blast is paid once for each triggering, and is still damage
    given:
      phase: battle
      a: {vanguard: knight_of_conviction_bors, damage: 2}
    play:
      - attack: {with: vanguard}
      - use: knight_of_conviction_bors
      - choose_any
      - expect: {a: {power: {vanguard: 13000}, damage: 1, spent_damage: 1}, b: {asked: guard}}

  - name: Spent damage cannot pay
    given:
      phase: battle
      a: {vanguard: knight_of_conviction_bors, spent_damage: 2}
    play:
      - attack: {with: vanguard}
      - expect: {a: {power: {vanguard: 10000}}, b: {asked: guard}}

  - name: Overlord attacks again, without its booster and with one check each time
    given:
      a: {vanguard: dragonic_overlord, back_center: embodiment_of_armor_bahr, damage: 3}
      b: {front_left: little_sage_marron}
    play:
      - activate: dragonic_overlord#2
      - begin_battle
      - attack: {with: vanguard, target: little_sage_marron, boost: true}
      - end_guard
      - expect:
          battle: {attack: 24000, defence: 8000, hit: true}
          a: {checks: 1, rested: [embodiment_of_armor_bahr]}
      - refused: {move: {attack: {with: vanguard, boost: true}}, because: NO_BOOSTER}
      - attack: {with: vanguard}
      - end_guard
      - expect:
          battle: {attack: 16000, defence: 10000, hit: true}
          a: {checks: 2, rested: [vanguard, embodiment_of_armor_bahr]}

  - name: Neither the soul nor a guardian keeps Overlord company
    given:
      phase: battle
      a: {back_center: barcgal}
      b: {vanguard: dragonic_overlord, soul: [embodiment_of_armor_bahr, dragon_knight_nehalem], hand: [dragon_dancer_monica]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: dragon_dancer_monica
      - end_guard
      - expect: {battle: {attack: 14000, defence: 14000, hit: true}}

  - name: A perfect guard does not cancel the drive checks
    given:
      phase: battle
      a: {vanguard: crimson_butterfly_brigitte, front_right: sonic_noa, deck_top: [bringer_of_good_luck_epona, wingal]}
      b: {vanguard: knight_of_silence_gallatin, hand: [flash_shield_iseult, little_sage_marron]}
    play:
      - attack: {with: vanguard}
      - guard: flash_shield_iseult
      - use: flash_shield_iseult
      - choose: [little_sage_marron]
      - end_guard
      - choose: [front_right]
      - choose: [front_right]
      - expect:
          battle: {attack: 10000, defence: 10000, hit: false}
          a: {checks: 2, power: {front_right: 13000}, critical: {front_right: 2}}
          b: {damage: 0}

  - name: A perfect guard holds at any power
    given:
      phase: battle
      a: {vanguard: crimson_butterfly_brigitte, front_right: sonic_noa, deck_top: [bringer_of_good_luck_epona, wingal]}
      b: {vanguard: knight_of_silence_gallatin, hand: [flash_shield_iseult, little_sage_marron]}
    play:
      - attack: {with: vanguard}
      - guard: flash_shield_iseult
      - use: flash_shield_iseult
      - choose: [little_sage_marron]
      - end_guard
      - choose: [vanguard]
      - choose: [vanguard]
      - expect: {battle: {attack: 15000, defence: 10000, hit: false}, b: {damage: 0}}

  - name: A perfect guard cannot be paid for with another clan
    given:
      phase: battle
      b: {vanguard: knight_of_silence_gallatin, hand: [flash_shield_iseult, embodiment_of_armor_bahr]}
    play:
      - attack: {with: vanguard}
      - guard: flash_shield_iseult
      - refused: {move: {use: flash_shield_iseult}, because: CANNOT_PAY}
      - decline: flash_shield_iseult
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}}

  - name: A perfect guard does not protect another clan
    given:
      phase: battle
      b: {hand: [flash_shield_iseult, little_sage_marron]}
    play:
      - attack: {with: vanguard}
      - guard: flash_shield_iseult
      - use: flash_shield_iseult
      - choose: [little_sage_marron]
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}}

  - name: Blaster Blade, ridden, retires a grade 1
    given:
      phase: ride
      a: {hand: [blaster_blade], damage: 2}
      b: {back_left: embodiment_of_armor_bahr}
    play:
      - ride: blaster_blade
      - use: blaster_blade#1
      - expect: {b: {drop: [embodiment_of_armor_bahr]}}

  - name: Blaster Blade, called, may pay but cannot retire a grade 1
    given:
      a: {hand: [blaster_blade], damage: 2}
      b: {back_left: embodiment_of_armor_bahr}
    play:
      - call: {card: blaster_blade, to: front_left}
      - use: blaster_blade#2
      - expect: {a: {spent_damage: 2}, b: {back_left: embodiment_of_armor_bahr}}

  - name: Blaster Blade, moved forward, triggers nothing
    given:
      a: {back_left: blaster_blade, damage: 2}
      b: {back_left: embodiment_of_armor_bahr}
    play:
      - swap: front_left
      - expect: {resolved: [], a: {front_left: blaster_blade, asked: main}}

  - name: Barcgal reaches Blaster Blade in one turn
    given:
      phase: ride
      a: {vanguard: barcgal, damage: 1, hand: [little_sage_marron, flogal], deck_top: [future_knight_llew, blaster_blade]}
    play:
      - ride: little_sage_marron
      - use: barcgal#1
      - place: back_center
      - activate: barcgal#2
      - choose: [future_knight_llew]
      - place: back_left
      - call: {card: flogal, to: back_right}
      - activate: future_knight_llew
      - choose: [blaster_blade]
      - expect:
          resolved: [barcgal#1, barcgal#2, future_knight_llew]
          a: {vanguard: blaster_blade, rested: [], soul: [future_knight_llew, barcgal, flogal, little_sage_marron], asked: main}

  - name: Gancelot may waste its cost, and then take Blaster Blade
    given:
      a: {vanguard: solitary_knight_gancelot, damage: 2, hand: [solitary_knight_gancelot], deck_top: [blaster_blade]}
    play:
      - activate: solitary_knight_gancelot#1
      - expect: {a: {spent_damage: 2, power: {vanguard: 9000}}}
      - activate: solitary_knight_gancelot#2
      - choose: [blaster_blade]
      - expect: {a: {hand: [blaster_blade], revealed: [solitary_knight_gancelot, blaster_blade], shuffles: 1}}

  - name: Gancelot may waste its cost, and then leave Blaster Blade in the deck
    given:
      a: {vanguard: solitary_knight_gancelot, damage: 2, hand: [solitary_knight_gancelot], deck_top: [blaster_blade]}
    play:
      - activate: solitary_knight_gancelot#1
      - expect: {a: {spent_damage: 2, power: {vanguard: 9000}}}
      - activate: solitary_knight_gancelot#2
      - choose: []
      - expect: {a: {hand: 0, revealed: [solitary_knight_gancelot], shuffles: 1}}

  - name: Alfred counts his own clan on his own turn, and takes no boost
    given:
      phase: battle
      a:
        vanguard: king_of_knights_alfred
        back_center: little_sage_marron
        front_left: knight_of_silence_gallatin
        back_left: wingal
        back_right: embodiment_of_armor_bahr
    play:
      - refused: {move: {attack: {with: vanguard, boost: true}}, because: CANNOT_BE_BOOSTED}
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 16000, defence: 10000, hit: true}}
      - end_turn
      - expect: {a: {power: {vanguard: 10000}}}

  - name: Alfred as a rear-guard has his printed power and takes a boost
    given:
      phase: battle
      a: {front_left: king_of_knights_alfred, back_left: little_sage_marron}
    play:
      - expect: {a: {power: {front_left: 10000}}}
      - attack: {with: front_left, boost: true}
      - expect: {a: {power: {front_left: 18000}}}

  - name: Tejas attacks the back of the facing column, which can be guarded
    given:
      phase: battle
      a: {front_left: wyvern_strike_tejas, back_left: wyvern_strike_jarran}
      b:
        front_left: covenant_knight_randolf
        front_right: knight_of_silence_gallatin
        back_left: wingal
        back_center: lake_maiden_lien
        back_right: little_sage_marron
        hand: [flogal]
    play:
      - refused: {move: {attack: {with: front_left, target: back_left}}, because: INVALID_TARGET}
      - refused: {move: {attack: {with: front_left, target: back_center}}, because: INVALID_TARGET}
      - attack: {with: front_left, target: back_right, boost: true}
      - intercept: knight_of_silence_gallatin
      - guard: flogal
      - end_guard
      - expect: {battle: {attack: 18000, defence: 23000, hit: false}, b: {back_right: little_sage_marron}}

  - name: Tejas still reaches the whole front row
    given:
      phase: battle
      a: {front_left: wyvern_strike_tejas, back_left: wyvern_strike_jarran}
      b:
        front_left: covenant_knight_randolf
        front_right: knight_of_silence_gallatin
        back_left: wingal
        back_center: lake_maiden_lien
        back_right: little_sage_marron
        hand: [flogal]
    play:
      - attack: {with: front_left, target: front_left, boost: true}
      - end_guard
      - expect: {battle: {attack: 18000, defence: 8000, hit: true}, b: {drop: [covenant_knight_randolf]}}

  - name: A battle whose target is retired runs on and misses
    given:
      phase: battle
      a:
        vanguard: dragon_monk_goku
        back_center: flame_of_hope_aermo
        front_left: demonic_dragon_madonna_joka
        deck_top: [demonic_dragon_berserker_yaksha, embodiment_of_armor_bahr]
      b: {front_left: little_sage_marron, hand: [flogal]}
    play:
      - attack: {with: vanguard, target: little_sage_marron, boost: true}
      - guard: flogal
      - end_guard
      - expect:
          battle: {attack: 16000, defence: 0, hit: false}
          resolved: [dragon_monk_goku]
          a:
            checks: [demonic_dragon_berserker_yaksha, embodiment_of_armor_bahr]
            power: {demonic_dragon_madonna_joka: 6000}
            asked: attack
          b: {drop: [little_sage_marron, flogal]}

  - name: "Of three abilities at once, the turn player's two go first: Joka, then Yaksha"
    given:
      a:
        vanguard: dragon_knight_nehalem
        back_left: demonic_dragon_madonna_joka
        hand: [berserk_dragon, demonic_dragon_berserker_yaksha]
        damage: 2
      b: {front_left: assault_dragon_blightops, damage: 1}
    play:
      - call: {card: berserk_dragon, to: front_left}
      - use: berserk_dragon
      - expect: {a: {asked: ability_order}}
      - refused: {move: {resolve: assault_dragon_blightops}, because: NO_SUCH_ABILITY}
      - resolve: demonic_dragon_madonna_joka
      - resolve: demonic_dragon_berserker_yaksha
      - use: demonic_dragon_berserker_yaksha
      - resolve_nothing
      - expect:
          a: {vanguard: demonic_dragon_berserker_yaksha, power: {demonic_dragon_madonna_joka: 9000}}
          b: {asked: optional_ability}
      - use: assault_dragon_blightops
      - choose: []
      - expect:
          resolved: [berserk_dragon, demonic_dragon_madonna_joka, demonic_dragon_berserker_yaksha, assault_dragon_blightops]

  - name: "Of three abilities at once, the turn player's two go first: Yaksha after a normal ride, then Joka"
    given:
      phase: ride
      a:
        vanguard: embodiment_of_armor_bahr
        back_left: demonic_dragon_madonna_joka
        hand: [dragon_knight_nehalem, berserk_dragon, demonic_dragon_berserker_yaksha]
        damage: 2
      b: {front_left: assault_dragon_blightops, damage: 1}
    play:
      - ride: dragon_knight_nehalem
      - call: {card: berserk_dragon, to: front_left}
      - use: berserk_dragon
      - expect: {a: {asked: ability_order}}
      - refused: {move: {resolve: assault_dragon_blightops}, because: NO_SUCH_ABILITY}
      - resolve: demonic_dragon_berserker_yaksha
      - use: demonic_dragon_berserker_yaksha
      - resolve: demonic_dragon_madonna_joka
      - resolve_nothing
      - expect:
          a: {vanguard: demonic_dragon_berserker_yaksha, power: {demonic_dragon_madonna_joka: 9000}}
          b: {asked: optional_ability}
      - use: assault_dragon_blightops
      - choose: []
      - expect:
          resolved: [berserk_dragon, demonic_dragon_berserker_yaksha, demonic_dragon_madonna_joka, assault_dragon_blightops]

  - name: Battleraizer goes home in the end phase after a hit
    given:
      phase: battle
      a: {front_left: king_of_sword, back_left: battleraizer}
      b: {hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: front_left, boost: true}
      - end_guard
      - expect: {battle: {attack: 16000, defence: 10000, hit: true}, a: {back_left: battleraizer}}
      - end_turn
      - expect: {a: {back_left: empty, deck_size: 21, shuffles: 1}}

  - name: Battleraizer goes home after a miss too
    given:
      phase: battle
      a: {front_left: king_of_sword, back_left: battleraizer}
      b: {hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: front_left, boost: true}
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 16000, defence: 20000, hit: false}, a: {back_left: battleraizer}}
      - end_turn
      - expect: {a: {back_left: empty, deck_size: 21}}

  - name: Battleraizer stays if it did not boost
    given:
      phase: battle
      a: {front_left: king_of_sword, back_left: battleraizer}
      b: {hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: front_left}
      - end_guard
      - end_turn
      - expect: {a: {back_left: battleraizer}}

  - name: Checking the last card of the deck loses before any damage
    given:
      phase: battle
      a: {deck_size: 1}
      b: {damage: 5}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {winner: b, b: {damage: 5, checks: 0}}

  - name: It is too late for Brutal Jack to pay in the battle phase
    given:
      a: {vanguard: brutal_jack, back_center: tough_boy, front_right: sonic_noa, damage: 1}
    play:
      - begin_battle
      - refused: {move: {attack: {with: vanguard, boost: true}}, because: RESTRAINT}
      - refused: {move: {activate: brutal_jack#2}, because: WRONG_ACTION}

  - name: Brutal Jack attacks on the turn that it paid for
    given:
      a: {vanguard: brutal_jack, back_center: tough_boy, front_right: sonic_noa, damage: 1}
    play:
      - activate: brutal_jack#2
      - begin_battle
      - attack: {with: vanguard, boost: true}
      - end_guard
      - expect: {battle: {attack: 24000, defence: 10000, hit: true}}
      - end_turn
      - end_turn
      - no_ride
      - begin_battle
      - refused: {move: {attack: {with: vanguard}}, because: RESTRAINT}

  - name: Brutal Jack as a rear-guard has no bonus
    given:
      a: {front_left: brutal_jack, back_left: tough_boy, damage: 1}
    play:
      - activate: brutal_jack#2
      - begin_battle
      - attack: {with: front_left, boost: true}
      - end_guard
      - expect: {battle: {attack: 19000, defence: 10000, hit: true}}

  - name: Brutal Jack intercepts without paying
    given:
      phase: battle
      b: {front_left: brutal_jack}
    play:
      - attack: {with: vanguard}
      - intercept: brutal_jack
      - end_guard
      - expect: {battle: {attack: 10000, defence: 15000, hit: false}}

  - name: Trigger power on the booster reaches the attacker
    given:
      phase: battle
      a: {back_center: little_sage_marron, deck_top: [bringer_of_good_luck_epona]}
    play:
      - attack: {with: vanguard, boost: true}
      - end_guard
      - choose: [vanguard]
      - choose: [little_sage_marron]
      - expect: {battle: {attack: 23000, defence: 10000, hit: true}}
