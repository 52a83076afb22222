# How abilities work in general.
schema: 1
scenarios:
  - name: A continuous ability follows the table in mid-battle
    given:
      phase: battle
      b: {vanguard: dragonic_overlord, front_left: wyvern_strike_tejas}
    play:
      - attack: {with: vanguard}
      - expect: {b: {power: {vanguard: 11000}}}
      - intercept: wyvern_strike_tejas
      - expect: {b: {power: {vanguard: 14000}}}

  - name: Joka gains nothing as the vanguard
    given:
      a: {vanguard: demonic_dragon_madonna_joka, front_left: vortex_dragon, soul: 8, damage: 5}
      b: {front_left: little_sage_marron}
    play:
      - activate: vortex_dragon#2
      - choose: [little_sage_marron]
      - expect: {a: {power: {vanguard: 6000}}}

  - name: Rakshasa gains nothing as the vanguard
    given:
      a: {vanguard: demonic_dragon_mage_rakshasa, front_left: vortex_dragon, soul: 8, damage: 5}
      b: {front_left: little_sage_marron}
    play:
      - activate: vortex_dragon#2
      - choose: [little_sage_marron]
      - expect: {a: {power: {vanguard: 3000}}}

  - name: Units retired together trigger an ability once each
    given:
      a: {front_left: vortex_dragon, back_left: demonic_dragon_madonna_joka, soul: 8, damage: 5}
      b: {front_left: little_sage_marron, back_left: wingal}
    play:
      - activate: vortex_dragon#2
      - choose: [little_sage_marron, wingal]
      - expect: {a: {power: {back_left: 12000}}}

  - name: An automatic ability cannot be activated
    given:
      a: {vanguard: knight_of_conviction_bors, damage: 1}
    play:
      - refused: {move: {activate: knight_of_conviction_bors}, because: NO_SUCH_ABILITY}

  - name: A rested unit cannot rest to pay, and so discards nothing
    given:
      a: {back_left: dragon_monk_gojo, rested: [back_left], hand: [embodiment_of_armor_bahr]}
    play:
      - refused: {move: {activate: dragon_monk_gojo}, because: CANNOT_PAY}
      - expect: {a: {hand: [embodiment_of_armor_bahr]}}

  - name: The payer picks the cards
    given:
      phase: battle
      a: {vanguard: knight_of_conviction_bors, damage: [wingal, little_sage_marron]}
    play:
      - attack: {with: vanguard}
      - use: knight_of_conviction_bors
      - choose: [little_sage_marron]
      - expect: {a: {damage: [wingal], spent_damage: [little_sage_marron]}}

  - name: The payer picks 8 of a larger soul
    given:
      phase: battle
      a: {front_left: demon_slaying_knight_lohengrin, soul: 12, damage: 5}
    play:
      - attack: {with: front_left}
      - end_guard
      - use: demon_slaying_knight_lohengrin#2
      - expect: {a: {candidates: 12}}
      - choose_any
      - expect: {a: {soul: 4, drop: 8}}

  - name: A waiting ability is offered if its condition still holds
    given:
      phase: battle
      a: {vanguard: stealth_dragon_voidmaster, back_center: stealth_dragon_dreadmaster, damage: 2}
      b: {hand: [embodiment_of_armor_bahr, dragon_monk_gojo, demonic_dragon_madonna_joka]}
    play:
      - attack: {with: vanguard, boost: true}
      - end_guard
      - resolve: stealth_dragon_voidmaster#2
      - decline: stealth_dragon_voidmaster#2
      - expect: {a: {asked: optional_ability}}

  - name: A waiting ability lapses if the one before it undid its condition
    given:
      phase: battle
      a: {vanguard: stealth_dragon_voidmaster, back_center: stealth_dragon_dreadmaster, damage: 2}
      b: {hand: [embodiment_of_armor_bahr, dragon_monk_gojo, demonic_dragon_madonna_joka]}
    play:
      - attack: {with: vanguard, boost: true}
      - end_guard
      - resolve: stealth_dragon_voidmaster#2
      - use: stealth_dragon_voidmaster#2
      - choose_any
      - choose: [dragon_monk_gojo]
      - expect: {resolved: [stealth_dragon_voidmaster#2], b: {asked: ride}}

  - name: Attack and boost abilities trigger together, and neither can be skipped
    given:
      phase: battle
      a: {vanguard: knight_of_conviction_bors, back_center: battleraizer, damage: 1}
    play:
      - attack: {with: vanguard, boost: true}
      - refused: {move: resolve_nothing, because: WRONG_ACTION}
      - resolve: knight_of_conviction_bors
      - use: knight_of_conviction_bors
      - expect: {a: {power: {vanguard: 19000}}}

  - name: An ability resolves after its card has gone, but cannot reach it
    given:
      phase: battle
      a: {vanguard: tyrant_deathrex, back_center: battleraizer}
    play:
      - attack: {with: vanguard, boost: true}
      - resolve: tyrant_deathrex#1
      - end_guard
      - expect: {a: {drop: [battleraizer], shuffles: 1}}

  - name: A new vanguard inherits no bonus
    given:
      a: {hand: [starlight_unicorn], drop: [monster_frank], damage: 3}
    play:
      - call: {card: starlight_unicorn, to: back_left}
      - expect: {a: {power: {vanguard: 12000}}}
      - activate: monster_frank
      - expect: {a: {power: {vanguard: 10000}}}

  - name: A loss is not tested in the middle of an ability
    given:
      phase: battle
      a: {vanguard: oracle_guardian_apollon, damage: 2, deck_size: 4}
    play:
      - attack: {with: vanguard}
      - end_guard
      - use: oracle_guardian_apollon#1
      - expect: {a: {deck_size: 0}}
      - choose_any
      - expect: {turn: 4, a: {deck_size: 1}}

  - name: A call by an ability retires the occupant
    given:
      a: {front_left: king_of_knights_alfred, back_left: wingal, damage: 3, deck_top: [little_sage_marron]}
    play:
      - activate: king_of_knights_alfred#3
      - choose: [little_sage_marron]
      - place: back_left
      - expect: {a: {back_left: little_sage_marron, drop: [wingal]}}

  - name: Spent damage can be recovered and spent again
    given:
      a: {vanguard: brutal_jack, hand: [hungry_dumpty], damage: 1}
    play:
      - activate: brutal_jack#2
      - expect: {a: {spent_damage: 1}}
      - refused: {move: {activate: brutal_jack#2}, because: CANNOT_PAY}
      - call: {card: hungry_dumpty, to: front_left}
      - expect: {a: {damage: 1, spent_damage: 0}}
      - activate: brutal_jack#2
