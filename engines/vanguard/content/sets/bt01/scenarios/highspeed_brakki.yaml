# Highspeed, Brakki
schema: 1
scenarios:
  - name: As a rear-guard, it blasts a soul for 5000 and then returns to the deck
    given:
      phase: battle
      a: {front_left: highspeed_brakki, back_left: wonder_boy, soul: 1}
    play:
      - attack: {with: front_left}
      - use: highspeed_brakki
      - end_guard
      - expect:
          battle: {attack: 14000, defence: 10000, hit: true}
          a: {front_left: empty, soul: 0, drop: 1, deck_size: 21, shuffles: 1, asked: attack}

  - name: It returns to the deck after a miss too
    given:
      phase: battle
      a: {front_left: highspeed_brakki, back_left: wonder_boy, soul: 1}
      b: {hand: [lizard_soldier_ganlu]}
    play:
      - attack: {with: front_left}
      - use: highspeed_brakki
      - guard: lizard_soldier_ganlu
      - end_guard
      - expect: {battle: {attack: 14000, defence: 20000, hit: false}, a: {front_left: empty, deck_size: 21}}

  - name: Declined, it stays
    given:
      phase: battle
      a: {front_left: highspeed_brakki, back_left: wonder_boy, soul: 1}
    play:
      - attack: {with: front_left}
      - decline: highspeed_brakki
      - end_guard
      - expect:
          battle: {attack: 9000, defence: 10000, hit: false}
          a: {front_left: highspeed_brakki, soul: 1}

  - name: It is not offered with an empty soul
    given:
      phase: battle
      a: {front_left: highspeed_brakki}
    play:
      - attack: {with: front_left}
      - expect: {resolved: [], b: {asked: guard}}

  - name: As the vanguard, it is not offered
    given:
      phase: battle
      a: {vanguard: highspeed_brakki, soul: 1}
    play:
      - attack: {with: vanguard}
      - expect: {resolved: [], b: {asked: guard}}
