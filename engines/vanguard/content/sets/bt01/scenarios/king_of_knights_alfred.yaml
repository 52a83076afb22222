# King of Knights, Alfred
schema: 1
scenarios:
  - name: As the vanguard, it cannot be boosted
    given:
      phase: battle
      a: {vanguard: king_of_knights_alfred, back_center: sonic_noa}
    play:
      - refused: {move: {attack: {with: vanguard, boost: true}}, because: CANNOT_BE_BOOSTED}
      - attack: {with: vanguard}
      - expect: {a: {power: {vanguard: 10000}}}

  - name: As a rear-guard, it can be boosted and counts nobody
    given:
      phase: battle
      a: {front_left: king_of_knights_alfred, back_left: little_sage_marron}
    play:
      - attack: {with: front_left, boost: true}
      - expect: {a: {power: {front_left: 18000}}}

  - name: As the vanguard, it has 2000 for each rear-guard of its clan on your turn
    given:
      a:
        vanguard: king_of_knights_alfred
        front_left: knight_of_silence_gallatin
        back_left: embodiment_of_armor_bahr
        hand: [little_sage_marron]
    play:
      - expect: {a: {power: {vanguard: 12000}}}
      - call: {card: little_sage_marron, to: back_center}
      - expect: {a: {power: {vanguard: 14000}}}
      - end_turn
      - expect: {a: {power: {vanguard: 10000}}}

  - name: As the vanguard, it pays 3 to call a unit of its clan up to grade 2 from the deck
    given:
      a:
        vanguard: king_of_knights_alfred
        damage: 3
        deck_top: [knight_of_silence_gallatin, solitary_knight_gancelot, embodiment_of_armor_bahr, flogal]
    play:
      - activate: king_of_knights_alfred#3
      - expect: {a: {candidates: [knight_of_silence_gallatin, flogal, little_sage_marron]}}
      - choose: [knight_of_silence_gallatin]
      - place: front_right
      - expect: {a: {front_right: knight_of_silence_gallatin, spent_damage: 3, deck_size: 19, shuffles: 1}}

  - name: As a rear-guard, it pays 3 to call a unit of its clan up to grade 2 from the deck
    given:
      a:
        front_left: king_of_knights_alfred
        vanguard: little_sage_marron
        damage: 3
        deck_top: [knight_of_silence_gallatin, solitary_knight_gancelot, embodiment_of_armor_bahr, flogal]
    play:
      - activate: king_of_knights_alfred#3
      - expect: {a: {candidates: [knight_of_silence_gallatin, flogal, little_sage_marron]}}
      - choose: [knight_of_silence_gallatin]
      - place: front_right
      - expect: {a: {front_right: knight_of_silence_gallatin, spent_damage: 3, deck_size: 19, shuffles: 1}}

  - name: Its search may take nothing
    given:
      a: {vanguard: king_of_knights_alfred, damage: 3, deck_top: [little_sage_marron]}
    play:
      - activate: king_of_knights_alfred#3
      - choose: []
      - expect: {a: {spent_damage: 3, deck_size: 20, shuffles: 1, asked: main}}

  - name: Its search cannot be paid for with 2 unspent damage
    given:
      a: {vanguard: king_of_knights_alfred, damage: 2, spent_damage: 1}
    play:
      - refused: {move: {activate: king_of_knights_alfred#3}, because: CANNOT_PAY}
