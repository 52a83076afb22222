# Clay-doll Mechanic
schema: 1
scenarios:
  - name: Called, it makes one damage able to pay again
    given:
      a: {vanguard: king_of_sword, hand: [clay_doll_mechanic], spent_damage: [wingal, little_sage_marron]}
    play:
      - call: {card: clay_doll_mechanic, to: front_left}
      - choose: [wingal]
      - expect: {a: {damage: [wingal], spent_damage: [little_sage_marron]}}

  - name: Picking unspent damage changes nothing
    given:
      a: {vanguard: king_of_sword, hand: [clay_doll_mechanic], damage: [wingal], spent_damage: [little_sage_marron]}
    play:
      - call: {card: clay_doll_mechanic, to: front_left}
      - choose: [wingal]
      - expect: {a: {damage: [wingal], spent_damage: [little_sage_marron]}}

  - name: It asks nothing without damage
    given:
      a: {vanguard: king_of_sword, hand: [clay_doll_mechanic]}
    play:
      - call: {card: clay_doll_mechanic, to: front_left}
      - expect: {a: {damage: 0, asked: main}}

  - name: It needs a vanguard of its clan
    given:
      a: {hand: [clay_doll_mechanic], spent_damage: 1}
    play:
      - call: {card: clay_doll_mechanic, to: front_left}
      - expect: {resolved: [], a: {spent_damage: 1}}

  - name: Ridden, it does nothing
    given:
      phase: ride
      a: {vanguard: tough_boy, hand: [clay_doll_mechanic], spent_damage: 1}
    play:
      - ride: clay_doll_mechanic
      - expect: {resolved: [], a: {spent_damage: 1}}
