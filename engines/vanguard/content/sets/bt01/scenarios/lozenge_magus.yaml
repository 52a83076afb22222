# Lozenge Magus
schema: 1
scenarios:
  - name: Ridden by its clan, it may move to a rear-guard circle
    given:
      phase: ride
      a: {vanguard: lozenge_magus, hand: [oracle_guardian_gemini, sonic_noa]}
    play:
      - ride: oracle_guardian_gemini
      - use: lozenge_magus#1
      - place: back_center
      - expect: {a: {vanguard: oracle_guardian_gemini, back_center: lozenge_magus, soul: 0, rested: []}}

  - name: Ridden by its clan, it may stay in the soul
    given:
      phase: ride
      a: {vanguard: lozenge_magus, hand: [oracle_guardian_gemini, sonic_noa]}
    play:
      - ride: oracle_guardian_gemini
      - decline: lozenge_magus#1
      - expect: {a: {soul: [lozenge_magus], asked: main}}

  - name: Ridden by another clan, it stays in the soul
    given:
      phase: ride
      a: {vanguard: lozenge_magus, hand: [oracle_guardian_gemini, sonic_noa]}
    play:
      - ride: sonic_noa
      - expect: {a: {soul: [lozenge_magus], asked: main}}

  - name: It adds 3000 to a boost, and returns to the deck in the end phase
    given:
      phase: battle
      a: {back_center: lozenge_magus, front_right: sonic_noa}
    play:
      - attack: {with: vanguard, boost: true}
      - end_guard
      - expect:
          battle: {attack: 16000, defence: 10000, hit: true}
          a: {back_center: lozenge_magus, power: {vanguard: 10000}, deck_size: 19, shuffles: 0}
      - end_turn
      - expect: {a: {back_center: empty, deck_size: 20, shuffles: 1, drop: 0}}

  - name: It stays on a turn when it does not boost
    given:
      phase: battle
      a: {back_center: lozenge_magus}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect:
          turn: 4
          battle: {attack: 10000, defence: 10000, hit: true}
          a: {back_center: lozenge_magus, shuffles: 0}
