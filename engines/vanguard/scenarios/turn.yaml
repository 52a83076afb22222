# The phases of a turn.
schema: 1
scenarios:
  - name: Only the turn player stands and draws
    given:
      phase: stand
      a: {rested: [vanguard]}
      b: {rested: [vanguard]}
    play:
      - expect: {a: {rested: [], hand: 1}, b: {rested: [vanguard], hand: 0}}

  - name: A ride may be of the same grade, but not lower or two higher
    given:
      phase: ride
      a: {vanguard: little_sage_marron, hand: [flogal, wingal, covenant_knight_randolf, knight_of_conviction_bors]}
    play:
      - refused: {move: {ride: flogal}, because: WRONG_GRADE}
      - refused: {move: {ride: knight_of_conviction_bors}, because: WRONG_GRADE}
      - ride: wingal
      - expect: {a: {vanguard: wingal}}

  - name: A ride arrives standing over the soul, once a turn
    given:
      phase: ride
      a:
        vanguard: little_sage_marron
        hand: [flogal, wingal, covenant_knight_randolf, knight_of_conviction_bors]
        rested: [vanguard]
        soul: [barcgal]
    play:
      - ride: covenant_knight_randolf
      - expect: {a: {vanguard: covenant_knight_randolf, rested: [], soul: [barcgal, little_sage_marron]}}
      - refused: {move: {ride: knight_of_conviction_bors}, because: WRONG_ACTION}

  - name: A call is of at most the vanguard's grade, and to a rear-guard circle
    given:
      a: {hand: [knight_of_conviction_bors, covenant_knight_randolf, flogal]}
    play:
      - refused: {move: {call: {card: knight_of_conviction_bors, to: front_left}}, because: WRONG_GRADE}
      - refused: {move: {call: {card: covenant_knight_randolf, to: vanguard}}, because: INVALID_CIRCLE}
      - call: {card: covenant_knight_randolf, to: back_center}
      - call: {card: flogal, to: front_left}
      - expect: {a: {back_center: covenant_knight_randolf, front_left: flogal}}

  - name: A call retires the occupant
    given:
      a: {front_left: little_sage_marron, hand: [covenant_knight_randolf]}
    play:
      - call: {card: covenant_knight_randolf, to: front_left}
      - expect: {a: {front_left: covenant_knight_randolf, drop: [little_sage_marron]}}

  - name: A unit may attack on the turn that it arrives
    given:
      a: {hand: [king_of_sword]}
    play:
      - call: {card: king_of_sword, to: front_left}
      - begin_battle
      - attack: {with: front_left}
      - end_guard
      - expect: {b: {damage: 1}}

  - name: Swapped units stay rested and keep their bonuses
    given:
      a: {back_left: little_sage_marron, rested: [back_left], hand: [starlight_unicorn]}
    play:
      - call: {card: starlight_unicorn, to: front_left}
      - choose: [little_sage_marron]
      - swap: front_left
      - expect:
          a:
            front_left: little_sage_marron
            back_left: starlight_unicorn
            rested: [front_left]
            power: {front_left: 10000}
            asked: main

  - name: Only the side columns swap
    given:
      a: {back_center: little_sage_marron, back_left: wingal}
    play:
      - refused: {move: {swap: vanguard}, because: INVALID_CIRCLE}
      - refused: {move: {swap: back_center}, because: INVALID_CIRCLE}
      - refused: {move: {swap: front_right}, because: EMPTY_COLUMN}
      - swap: front_left
      - expect: {a: {front_left: wingal, back_left: empty}}

  - name: A hand has no size limit
    given:
      a: {hand: 20}
    play:
      - end_turn
      - expect: {turn: 4, a: {hand: 20}}

  - name: The battle phase ends by itself when nothing can attack
    given:
      phase: battle
      a: {rested: [vanguard]}
    play:
      - expect: {b: {asked: ride}}

  - name: Drawing the last card loses
    given:
      phase: draw
      a: {deck_size: 1}
    play:
      - expect: {winner: b}
