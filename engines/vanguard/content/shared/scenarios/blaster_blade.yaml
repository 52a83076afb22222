# Blaster Blade
schema: 1
scenarios:
  - name: Ridden over any clan, it pays 2 to retire a rear-guard
    given:
      phase: ride
      a: {vanguard: embodiment_of_armor_bahr, hand: [blaster_blade], damage: 2}
      b: {front_left: dragonic_overlord, back_left: lizard_soldier_ganlu}
    play:
      - ride: blaster_blade
      - use: blaster_blade#1
      - expect: {a: {candidates: [dragonic_overlord, lizard_soldier_ganlu]}}
      - choose: [lizard_soldier_ganlu]
      - expect: {a: {damage: 0, spent_damage: 2}, b: {drop: [lizard_soldier_ganlu]}}

  - name: Ridden over any clan, it may decline
    given:
      phase: ride
      a: {vanguard: embodiment_of_armor_bahr, hand: [blaster_blade], damage: 2}
      b: {front_left: dragonic_overlord, back_left: lizard_soldier_ganlu}
    play:
      - ride: blaster_blade
      - decline: blaster_blade#1
      - expect: {a: {damage: 2}, b: {drop: 0}}

  - name: Ridden over any clan, it is not offered with 1 unspent damage
    given:
      phase: ride
      a: {vanguard: embodiment_of_armor_bahr, hand: [blaster_blade], damage: 1, spent_damage: 1}
      b: {front_left: dragonic_overlord, back_left: lizard_soldier_ganlu}
    play:
      - ride: blaster_blade
      - expect: {resolved: [], a: {asked: main}}

  - name: Ridden over any clan, it may pay with nothing to retire
    given:
      phase: ride
      a: {vanguard: embodiment_of_armor_bahr, hand: [blaster_blade], damage: 2}
    play:
      - ride: blaster_blade
      - use: blaster_blade#1
      - expect: {a: {spent_damage: 2, asked: main}, b: {drop: 0}}

  - name: Called, it pays 2 to retire a rear-guard
    given:
      a: {hand: [blaster_blade], damage: 2}
      b: {front_left: dragonic_overlord, front_right: wyvern_strike_tejas, back_left: embodiment_of_armor_bahr}
    play:
      - call: {card: blaster_blade, to: front_left}
      - use: blaster_blade#2
      - expect: {a: {candidates: [dragonic_overlord, wyvern_strike_tejas]}}
      - choose: [wyvern_strike_tejas]
      - expect: {a: {damage: 0, spent_damage: 2}, b: {drop: [wyvern_strike_tejas]}}

  - name: Called, it may decline
    given:
      a: {hand: [blaster_blade], damage: 2}
      b: {front_left: dragonic_overlord, front_right: wyvern_strike_tejas, back_left: embodiment_of_armor_bahr}
    play:
      - call: {card: blaster_blade, to: front_left}
      - decline: blaster_blade#2
      - expect: {a: {damage: 2}, b: {drop: 0}}

  - name: Called, it is not offered with 1 unspent damage
    given:
      a: {hand: [blaster_blade], damage: 1, spent_damage: 1}
      b: {front_left: dragonic_overlord, front_right: wyvern_strike_tejas, back_left: embodiment_of_armor_bahr}
    play:
      - call: {card: blaster_blade, to: front_left}
      - expect: {resolved: [], a: {asked: main}}

  - name: Called, it may pay with nothing to retire
    given:
      a: {hand: [blaster_blade], damage: 2}
      b: {back_left: embodiment_of_armor_bahr}
    play:
      - call: {card: blaster_blade, to: front_left}
      - use: blaster_blade#2
      - expect: {a: {spent_damage: 2, asked: main}, b: {drop: 0}}

  - name: Called under a vanguard of another clan, it is not offered
    given:
      a: {vanguard: dragon_knight_nehalem, hand: [blaster_blade], damage: 2}
      b: {front_left: wyvern_strike_tejas}
    play:
      - call: {card: blaster_blade, to: front_left}
      - expect: {resolved: [], a: {asked: main}}

  - name: As a guardian, it is not offered
    given:
      phase: battle
      a: {front_left: wyvern_strike_tejas}
      b: {vanguard: knight_of_silence_gallatin, hand: [blaster_blade], damage: 2}
    play:
      - attack: {with: vanguard}
      - guard: blaster_blade
      - expect: {resolved: [], b: {asked: guard}}
