# Demonic Dragon Mage, Rakshasa
schema: 1
scenarios:
  - name: It gains 3000 for the turn when an opposing rear-guard falls in your main phase
    given:
      a: {vanguard: dragon_knight_nehalem, back_left: demonic_dragon_mage_rakshasa, hand: [berserk_dragon], damage: 2}
      b: {front_left: little_sage_marron}
    play:
      - call: {card: berserk_dragon, to: front_left}
      - use: berserk_dragon
      - expect: {a: {power: {back_left: 6000}}}
      - end_turn
      - expect: {a: {power: {back_left: 3000}}}

  - name: It gains 3000 for each that falls
    given:
      a:
        vanguard: dragon_knight_nehalem
        back_left: demonic_dragon_mage_rakshasa
        hand: [berserk_dragon, berserk_dragon]
        damage: 4
      b: {front_left: knight_of_silence_gallatin, back_left: wingal}
    play:
      - call: {card: berserk_dragon, to: front_left}
      - use: berserk_dragon
      - choose_any
      - choose: [wingal]
      - resolve: demonic_dragon_mage_rakshasa
      - call: {card: berserk_dragon, to: front_right}
      - use: berserk_dragon
      - expect: {a: {power: {back_left: 9000}}}

  - name: It gains nothing in the battle phase
    given:
      phase: battle
      a: {front_left: demonic_dragon_mage_rakshasa}
      b: {front_left: little_sage_marron}
    play:
      - attack: {with: vanguard, target: front_left}
      - end_guard
      - expect: {resolved: [], a: {power: {front_left: 3000}}, b: {drop: [little_sage_marron]}}

  - name: It gains nothing from your own rear-guard
    given:
      a: {back_left: demonic_dragon_mage_rakshasa, front_left: little_sage_marron, hand: [embodiment_of_armor_bahr]}
    play:
      - call: {card: embodiment_of_armor_bahr, to: front_left}
      - expect: {resolved: [], a: {drop: [little_sage_marron], power: {back_left: 3000}}}
