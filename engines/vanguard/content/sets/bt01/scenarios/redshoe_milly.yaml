# Redshoe, Milly
schema: 1
scenarios:
  - name: After guarding, it goes to the soul
    given:
      phase: battle
      b: {hand: [redshoe_milly]}
    play:
      - attack: {with: vanguard}
      - guard: redshoe_milly
      - end_guard
      - expect: {battle: {attack: 10000, defence: 20000, hit: false}, b: {soul: [redshoe_milly], drop: 0}}

  - name: Retired as a rear-guard, it stays in the drop zone
    given:
      phase: battle
      b: {front_left: redshoe_milly}
    play:
      - attack: {with: vanguard, target: front_left}
      - end_guard
      - expect: {b: {soul: 0, drop: [redshoe_milly]}}
