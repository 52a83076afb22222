# Solitary Knight, Gancelot
schema: 1
scenarios:
  - name: Over Blaster Blade, it pays 2 for 5000 and a critical, as often as it can
    given:
      a: {vanguard: solitary_knight_gancelot, soul: [blaster_blade], damage: 4}
    play:
      - activate: solitary_knight_gancelot#1
      - choose_any
      - expect: {a: {power: {vanguard: 14000}, critical: {vanguard: 2}}}
      - activate: solitary_knight_gancelot#1
      - expect: {a: {power: {vanguard: 19000}, critical: {vanguard: 3}}}
      - refused: {move: {activate: solitary_knight_gancelot#1}, because: CANNOT_PAY}
      - end_turn
      - expect: {a: {power: {vanguard: 9000}, critical: {vanguard: 1}}}

  - name: Without Blaster Blade in the soul, the cost is wasted
    given:
      a: {vanguard: solitary_knight_gancelot, front_left: blaster_blade, damage: 2}
    play:
      - activate: solitary_knight_gancelot#1
      - expect: {resolved: [], a: {spent_damage: 2, power: {vanguard: 9000}, critical: {vanguard: 1}}}

  - name: As a rear-guard, it can play neither ability
    given:
      a: {front_left: solitary_knight_gancelot, soul: [blaster_blade], damage: 2}
    play:
      - refused: {move: {activate: solitary_knight_gancelot#1}, because: WRONG_ZONE}
      - refused: {move: {activate: solitary_knight_gancelot#2}, because: WRONG_ZONE}

  - name: From the hand, it trades itself for Blaster Blade
    given:
      a: {hand: [solitary_knight_gancelot], deck_top: [knight_of_silence_gallatin, blaster_blade]}
    play:
      - activate: solitary_knight_gancelot#2
      - expect: {a: {candidates: [blaster_blade]}}
      - choose: [blaster_blade]
      - expect:
          a: {hand: [blaster_blade], revealed: [solitary_knight_gancelot, blaster_blade], deck_size: 20, shuffles: 1}

  - name: It goes to the deck even if Blaster Blade is not there
    given:
      a: {hand: [solitary_knight_gancelot]}
    play:
      - activate: solitary_knight_gancelot#2
      - choose: []
      - expect: {a: {hand: 0, revealed: [solitary_knight_gancelot], deck_size: 21, shuffles: 1}}
