# Berserk Dragon
schema: 1
scenarios:
  - name: Called, it pays 2 to retire a rear-guard
    given:
      a: {vanguard: dragon_knight_nehalem, hand: [berserk_dragon], damage: 2}
      b: {front_left: solitary_knight_gancelot, front_right: knight_of_silence_gallatin, back_left: flogal}
    play:
      - call: {card: berserk_dragon, to: front_left}
      - use: berserk_dragon
      - expect: {a: {candidates: [knight_of_silence_gallatin, flogal]}}
      - choose: [knight_of_silence_gallatin]
      - expect: {a: {damage: 0, spent_damage: 2}, b: {drop: [knight_of_silence_gallatin]}}

  - name: Called, it may decline
    given:
      a: {vanguard: dragon_knight_nehalem, hand: [berserk_dragon], damage: 2}
      b: {front_left: solitary_knight_gancelot, front_right: knight_of_silence_gallatin, back_left: flogal}
    play:
      - call: {card: berserk_dragon, to: front_left}
      - decline: berserk_dragon
      - expect: {a: {damage: 2}, b: {drop: 0}}

  - name: Called, it is not offered with 1 unspent damage
    given:
      a: {vanguard: dragon_knight_nehalem, hand: [berserk_dragon], damage: 1, spent_damage: 1}
      b: {front_left: solitary_knight_gancelot, front_right: knight_of_silence_gallatin, back_left: flogal}
    play:
      - call: {card: berserk_dragon, to: front_left}
      - expect: {resolved: [], a: {asked: main}}

  - name: Called, it may pay with nothing to retire
    given:
      a: {vanguard: dragon_knight_nehalem, hand: [berserk_dragon], damage: 2}
      b: {front_left: solitary_knight_gancelot}
    play:
      - call: {card: berserk_dragon, to: front_left}
      - use: berserk_dragon
      - expect: {a: {spent_damage: 2, asked: main}, b: {drop: 0}}

  - name: Ridden over any clan, it pays 2 to retire a rear-guard
    given:
      phase: ride
      a: {vanguard: little_sage_marron, hand: [berserk_dragon], damage: 2}
      b: {front_left: solitary_knight_gancelot, front_right: knight_of_silence_gallatin, back_left: flogal}
    play:
      - ride: berserk_dragon
      - use: berserk_dragon
      - expect: {a: {candidates: [knight_of_silence_gallatin, flogal]}}
      - choose: [flogal]
      - expect: {a: {damage: 0, spent_damage: 2}, b: {drop: [flogal]}}

  - name: Ridden over any clan, it may decline
    given:
      phase: ride
      a: {vanguard: little_sage_marron, hand: [berserk_dragon], damage: 2}
      b: {front_left: solitary_knight_gancelot, front_right: knight_of_silence_gallatin, back_left: flogal}
    play:
      - ride: berserk_dragon
      - decline: berserk_dragon
      - expect: {a: {damage: 2}, b: {drop: 0}}

  - name: Ridden over any clan, it is not offered with 1 unspent damage
    given:
      phase: ride
      a: {vanguard: little_sage_marron, hand: [berserk_dragon], damage: 1, spent_damage: 1}
      b: {front_left: solitary_knight_gancelot, front_right: knight_of_silence_gallatin, back_left: flogal}
    play:
      - ride: berserk_dragon
      - expect: {resolved: [], a: {asked: main}}

  - name: Ridden over any clan, it may pay with nothing to retire
    given:
      phase: ride
      a: {vanguard: little_sage_marron, hand: [berserk_dragon], damage: 2}
      b: {front_left: solitary_knight_gancelot}
    play:
      - ride: berserk_dragon
      - use: berserk_dragon
      - expect: {a: {spent_damage: 2, asked: main}, b: {drop: 0}}

  - name: Called under a vanguard of another clan, it is not offered
    given:
      a: {hand: [berserk_dragon], damage: 2}
      b: {front_left: little_sage_marron}
    play:
      - call: {card: berserk_dragon, to: front_left}
      - expect: {resolved: [], a: {asked: main}}
