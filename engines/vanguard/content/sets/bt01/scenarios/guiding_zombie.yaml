# Guiding Zombie
schema: 1
scenarios:
  - name: Ridden by its clan, it may move to a rear-guard circle
    given:
      phase: ride
      a: {vanguard: guiding_zombie, hand: [dandy_guy_romario, sonic_noa]}
    play:
      - ride: dandy_guy_romario
      - use: guiding_zombie#1
      - place: back_center
      - expect: {a: {vanguard: dandy_guy_romario, back_center: guiding_zombie, soul: 0, rested: []}}

  - name: Ridden by its clan, it may stay in the soul
    given:
      phase: ride
      a: {vanguard: guiding_zombie, hand: [dandy_guy_romario, sonic_noa]}
    play:
      - ride: dandy_guy_romario
      - decline: guiding_zombie#1
      - expect: {a: {soul: [guiding_zombie], asked: main}}

  - name: Ridden by another clan, it stays in the soul
    given:
      phase: ride
      a: {vanguard: guiding_zombie, hand: [dandy_guy_romario, sonic_noa]}
    play:
      - ride: sonic_noa
      - expect: {a: {soul: [guiding_zombie], asked: main}}

  - name: It enters the soul to drop the top 3 cards
    given:
      a: {back_center: guiding_zombie, deck_top: [monster_frank, dandy_guy_romario, commodore_blueblood, sonic_noa]}
    play:
      - activate: guiding_zombie#2
      - expect:
          a:
            back_center: empty
            soul: [guiding_zombie]
            drop: [monster_frank, dandy_guy_romario, commodore_blueblood]
            deck_size: 17

  - name: Dropping the last cards loses the match
    given:
      a: {back_center: guiding_zombie, deck_size: 2}
    play:
      - activate: guiding_zombie#2
      - expect: {winner: b, a: {drop: 2}}

  - name: As the vanguard, it cannot drop cards
    given:
      a: {vanguard: guiding_zombie}
    play:
      - refused: {move: {activate: guiding_zombie#2}, because: WRONG_ZONE}
