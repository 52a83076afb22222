# Drive checks, damage checks and the four triggers.
schema: 1
scenarios:
  - name: A critical trigger is compulsory, and may split its parts across clans
    given:
      phase: battle
      a: {front_right: bloody_hercules, deck_top: [bringer_of_good_luck_epona]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - refused: {move: {choose: []}, because: WRONG_COUNT}
      - expect: {a: {hand: 0}}
      - choose: [vanguard]
      - choose: [front_right]
      - expect:
          a: {power: {vanguard: 10000, front_right: 15000}, critical: {vanguard: 2, front_right: 1}}
          b: {damage: 2}

  - name: A stand trigger stands a rear-guard and never the vanguard
    given:
      phase: battle
      a: {front_right: bloody_hercules, back_left: little_sage_marron, deck_top: [flogal]}
    play:
      - attack: {with: front_right}
      - end_guard
      - attack: {with: vanguard}
      - end_guard
      - refused: {move: {choose: [knight_of_silence_gallatin]}, because: NOT_A_CANDIDATE}
      - expect: {a: {candidates: [bloody_hercules, little_sage_marron]}}
      - choose: [front_right]
      - choose: [front_right]
      - attack: {with: front_right}
      - end_guard
      - expect: {battle: {attack: 15000, defence: 10000, hit: true}}

  - name: A booster that is stood goes on boosting
    given:
      phase: battle
      a: {back_center: little_sage_marron, deck_top: [flogal]}
    play:
      - attack: {with: vanguard, boost: true}
      - end_guard
      - choose: [vanguard]
      - expect: {battle: {attack: 23000, defence: 10000, hit: true}, a: {rested: [vanguard]}}

  - name: A draw trigger's power may come before the draw
    given:
      phase: battle
      a: {front_right: bloody_hercules, deck_top: [weapons_dealer_govannon, wingal]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {a: {hand: 0}}
      - choose: [front_right]
      - expect: {a: {hand: [weapons_dealer_govannon, wingal], power: {front_right: 15000}, asked: attack}}

  - name: A draw trigger's power may wait for the draw, but cannot be skipped
    given:
      phase: battle
      a: {front_right: bloody_hercules, deck_top: [weapons_dealer_govannon, wingal]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - choose: []
      - expect: {a: {hand: [wingal]}}
      - refused: {move: {choose: []}, because: WRONG_COUNT}
      - choose: [front_right]
      - expect: {a: {power: {front_right: 15000}, asked: attack}}

  - name: A draw trigger asks nothing of a lone vanguard
    given:
      phase: battle
      a: {deck_top: [weapons_dealer_govannon, wingal]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect:
          battle: {attack: 15000, defence: 10000, hit: true}
          a: {hand: [weapons_dealer_govannon, wingal]}

  - name: A heal takes damage of either face
    given:
      phase: battle
      a: {deck_top: [yggdrasil_maiden_elaine], damage: 1, spent_damage: [wingal]}
      b: {damage: 2}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {a: {candidates: [little_sage_marron, wingal]}}
      - choose: [wingal]
      - expect: {a: {damage: 1, spent_damage: 0, drop: [wingal]}}

  - name: The power may come before a heal that shows a face-down card
    given:
      phase: battle
      only_in_format: classic
      a: {front_right: bloody_hercules, deck_top: [yggdrasil_maiden_elaine], spent_damage: [wingal]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {a: {drop: 0}}
      - choose: [front_right]
      - expect: {a: {drop: [wingal], power: {front_right: 15000}, asked: attack}}

  - name: The power may wait for a heal that shows a face-down card
    given:
      phase: battle
      only_in_format: classic
      a: {front_right: bloody_hercules, deck_top: [yggdrasil_maiden_elaine], spent_damage: [wingal]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - choose: []
      - expect: {a: {drop: [wingal]}}
      - choose: [front_right]
      - expect: {a: {power: {front_right: 15000}}}

  - name: A heal of face-up damage raises no question of order
    given:
      phase: battle
      only_in_format: classic
      a: {front_right: bloody_hercules, deck_top: [yggdrasil_maiden_elaine], damage: [wingal]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {a: {drop: [wingal]}}
      - refused: {move: {choose: []}, because: WRONG_COUNT}
      - choose: [front_right]

  - name: A heal counts only the damage already checked
    given:
      phase: battle
      a: {deck_top: [bringer_of_good_luck_epona], damage: 1}
      b: {deck_top: [dragon_monk_genjo, embodiment_of_armor_bahr]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {b: {damage: [dragon_monk_genjo, embodiment_of_armor_bahr]}}

  - name: A guardian can take the power, which then helps nobody
    given:
      phase: battle
      a: {back_center: little_sage_marron, front_right: bloody_hercules}
      b: {hand: [embodiment_of_armor_bahr], deck_top: [embodiment_of_spear_tahr]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: embodiment_of_armor_bahr
      - end_guard
      - expect: {b: {candidates: [dragon_knight_nehalem, embodiment_of_armor_bahr]}}
      - choose: [embodiment_of_armor_bahr]
      - expect: {b: {power: {vanguard: 10000}, drop: [embodiment_of_armor_bahr]}}

  - name: A guardian is offered the critical along with the rear-guards
    given:
      phase: battle
      a: {back_center: little_sage_marron, front_right: bloody_hercules}
      b: {back_left: dragon_monk_gojo, hand: [embodiment_of_armor_bahr], deck_top: [embodiment_of_spear_tahr]}
    play:
      - attack: {with: vanguard, boost: true}
      - guard: embodiment_of_armor_bahr
      - end_guard
      - expect: {b: {candidates: [dragon_knight_nehalem, dragon_monk_gojo, embodiment_of_armor_bahr]}}
      - choose: [embodiment_of_armor_bahr]
      - choose: [vanguard]
      - expect: {b: {power: {vanguard: 15000}, critical: {vanguard: 1, back_left: 1}}}

  - name: Power from a damage check does not undo the hit, and lasts for the turn
    given:
      phase: battle
      a: {front_right: bloody_hercules}
      b: {deck_top: [dragon_dancer_monica]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {b: {damage: 1, hand: 1}}
      - attack: {with: front_right}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 15000, hit: false}, turn: 4, b: {power: {vanguard: 10000}}}

  - name: The soul does not supply a trigger's clan
    given:
      phase: battle
      a: {soul: [embodiment_of_armor_bahr], deck_top: [embodiment_of_spear_tahr]}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 10000, defence: 10000, hit: true}, b: {damage: 1}}

  - name: A trigger that is drawn does nothing
    given:
      phase: draw
      a: {deck_top: [bringer_of_good_luck_epona]}
    play:
      - expect: {a: {hand: [bringer_of_good_luck_epona], power: {vanguard: 10000}}}
