# Rock the Wall
schema: 1
scenarios:
  - name: After guarding, it goes to the soul
    given:
      phase: battle
      b: {hand: [rock_the_wall]}
    play:
      - attack: {with: vanguard}
      - guard: rock_the_wall
      - end_guard
      - expect: {battle: {attack: 10000, defence: 20000, hit: false}, b: {soul: [rock_the_wall], drop: 0}}

  - name: Retired as a rear-guard, it stays in the drop zone
    given:
      phase: battle
      b: {front_left: rock_the_wall}
    play:
      - attack: {with: vanguard, target: front_left}
      - end_guard
      - expect: {b: {soul: 0, drop: [rock_the_wall]}}
