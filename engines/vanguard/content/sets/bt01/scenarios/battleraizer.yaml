# Battleraizer
schema: 1
scenarios:
  - name: Ridden by its clan, it may move to a rear-guard circle
    given:
      phase: ride
      a: {vanguard: battleraizer, hand: [tough_boy, sonic_noa]}
    play:
      - ride: tough_boy
      - use: battleraizer#1
      - place: back_center
      - expect: {a: {vanguard: tough_boy, back_center: battleraizer, soul: 0, rested: []}}

  - name: Ridden by its clan, it may stay in the soul
    given:
      phase: ride
      a: {vanguard: battleraizer, hand: [tough_boy, sonic_noa]}
    play:
      - ride: tough_boy
      - decline: battleraizer#1
      - expect: {a: {soul: [battleraizer], asked: main}}

  - name: Ridden by another clan, it stays in the soul
    given:
      phase: ride
      a: {vanguard: battleraizer, hand: [tough_boy, sonic_noa]}
    play:
      - ride: sonic_noa
      - expect: {a: {soul: [battleraizer], asked: main}}

  - name: It adds 3000 to a boost, and returns to the deck in the end phase
    given:
      phase: battle
      a: {back_center: battleraizer, front_right: sonic_noa}
    play:
      - attack: {with: vanguard, boost: true}
      - end_guard
      - expect:
          battle: {attack: 16000, defence: 10000, hit: true}
          a: {back_center: battleraizer, power: {vanguard: 10000}, deck_size: 19, shuffles: 0}
      - end_turn
      - expect: {a: {back_center: empty, deck_size: 20, shuffles: 1, drop: 0}}

  - name: It stays on a turn when it does not boost
    given:
      phase: battle
      a: {back_center: battleraizer}
    play:
      - attack: {with: vanguard}
      - end_guard
      - expect:
          turn: 4
          battle: {attack: 10000, defence: 10000, hit: true}
          a: {back_center: battleraizer, shuffles: 0}
