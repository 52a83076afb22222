# Demonic Dragon Berserker, Yaksha
schema: 1
scenarios:
  - name: From the hand, it rides a grade 2 when an opposing rear-guard falls in your main phase
    given:
      a: {vanguard: dragon_knight_nehalem, hand: [berserk_dragon, demonic_dragon_berserker_yaksha], damage: 2}
      b: {front_left: little_sage_marron}
    play:
      - call: {card: berserk_dragon, to: front_left}
      - use: berserk_dragon
      - use: demonic_dragon_berserker_yaksha
      - expect:
          a:
            vanguard: demonic_dragon_berserker_yaksha
            soul: [dragon_knight_nehalem]
            revealed: [demonic_dragon_berserker_yaksha]
            hand: 0

  - name: Declined, it is not shown
    given:
      a: {vanguard: dragon_knight_nehalem, hand: [berserk_dragon, demonic_dragon_berserker_yaksha], damage: 2}
      b: {front_left: little_sage_marron}
    play:
      - call: {card: berserk_dragon, to: front_left}
      - use: berserk_dragon
      - decline: demonic_dragon_berserker_yaksha
      - expect: {resolved: [berserk_dragon], a: {hand: [demonic_dragon_berserker_yaksha], revealed: 0}}

  - name: It is not offered over a grade 3
    given:
      a: {vanguard: dragon_monk_goku, hand: [berserk_dragon, demonic_dragon_berserker_yaksha], damage: 2}
      b: {front_left: little_sage_marron}
    play:
      - call: {card: berserk_dragon, to: front_left}
      - use: berserk_dragon
      - expect: {a: {hand: [demonic_dragon_berserker_yaksha], asked: main}}

  - name: It is not offered in the battle phase
    given:
      phase: battle
      a: {front_right: little_sage_marron, hand: [demonic_dragon_berserker_yaksha]}
      b: {front_left: little_sage_marron}
    play:
      - attack: {with: vanguard, target: front_left}
      - end_guard
      - expect: {resolved: [], a: {asked: attack}, b: {drop: [little_sage_marron]}}

  - name: It is not offered on the field
    given:
      a: {vanguard: dragon_knight_nehalem, front_right: demonic_dragon_berserker_yaksha, hand: [berserk_dragon], damage: 2}
      b: {front_left: little_sage_marron}
    play:
      - call: {card: berserk_dragon, to: front_left}
      - use: berserk_dragon
      - expect: {a: {vanguard: dragon_knight_nehalem, asked: main}}

  - name: A second copy finds the vanguard at grade 3
    given:
      a:
        vanguard: dragon_knight_nehalem
        hand: [berserk_dragon, demonic_dragon_berserker_yaksha, demonic_dragon_berserker_yaksha]
        damage: 2
      b: {front_left: little_sage_marron}
    play:
      - call: {card: berserk_dragon, to: front_left}
      - use: berserk_dragon
      - resolve: demonic_dragon_berserker_yaksha
      - use: demonic_dragon_berserker_yaksha
      - expect:
          a: {vanguard: demonic_dragon_berserker_yaksha, hand: [demonic_dragon_berserker_yaksha], asked: main}
