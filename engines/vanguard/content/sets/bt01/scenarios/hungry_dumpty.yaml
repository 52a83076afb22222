# Hungry Dumpty
schema: 1
scenarios:
  - name: Called, it makes one damage able to pay again
    given:
      a: {vanguard: king_of_sword, hand: [hungry_dumpty], spent_damage: [wingal, little_sage_marron]}
    play:
      - call: {card: hungry_dumpty, to: front_left}
      - choose: [wingal]
      - expect: {a: {damage: [wingal], spent_damage: [little_sage_marron]}}

  - name: Picking unspent damage changes nothing
    given:
      a: {vanguard: king_of_sword, hand: [hungry_dumpty], damage: [wingal], spent_damage: [little_sage_marron]}
    play:
      - call: {card: hungry_dumpty, to: front_left}
      - choose: [wingal]
      - expect: {a: {damage: [wingal], spent_damage: [little_sage_marron]}}

  - name: It asks nothing without damage
    given:
      a: {vanguard: king_of_sword, hand: [hungry_dumpty]}
    play:
      - call: {card: hungry_dumpty, to: front_left}
      - expect: {a: {damage: 0, asked: main}}

  - name: It needs a vanguard of its clan
    given:
      a: {hand: [hungry_dumpty], spent_damage: 1}
    play:
      - call: {card: hungry_dumpty, to: front_left}
      - expect: {resolved: [], a: {spent_damage: 1}}

  - name: Ridden, it does nothing
    given:
      phase: ride
      a: {vanguard: tough_boy, hand: [hungry_dumpty], spent_damage: 1}
    play:
      - ride: hungry_dumpty
      - expect: {resolved: [], a: {spent_damage: 1}}
