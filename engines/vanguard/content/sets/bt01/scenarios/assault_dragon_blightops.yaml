# Assault Dragon, Blightops
schema: 1
scenarios:
  - name: Retired in battle, it pays 1 to fetch Shieldon
    given:
      phase: battle
      a: {front_right: sonic_noa}
      b: {front_left: assault_dragon_blightops, damage: 1, deck_top: [ironclad_dragon_shieldon]}
    play:
      - attack: {with: vanguard, target: front_left}
      - end_guard
      - use: assault_dragon_blightops
      - expect: {b: {candidates: [ironclad_dragon_shieldon]}}
      - choose: [ironclad_dragon_shieldon]
      - expect:
          b: {hand: [ironclad_dragon_shieldon], revealed: [ironclad_dragon_shieldon], spent_damage: 1, shuffles: 1}

  - name: It triggers when a call takes its circle, and may find nothing
    given:
      a: {front_left: assault_dragon_blightops, hand: [embodiment_of_armor_bahr], damage: 1}
    play:
      - call: {card: embodiment_of_armor_bahr, to: front_left}
      - use: assault_dragon_blightops
      - choose: []
      - expect: {a: {hand: 0, spent_damage: 1, shuffles: 1}}

  - name: It may decline
    given:
      phase: battle
      a: {front_right: sonic_noa}
      b: {front_left: assault_dragon_blightops, damage: 1, deck_top: [ironclad_dragon_shieldon]}
    play:
      - attack: {with: vanguard, target: front_left}
      - end_guard
      - decline: assault_dragon_blightops
      - expect: {b: {hand: 0, damage: 1, shuffles: 0}}

  - name: It is not offered without unspent damage
    given:
      phase: battle
      a: {front_right: sonic_noa}
      b: {front_left: assault_dragon_blightops, spent_damage: 1, deck_top: [ironclad_dragon_shieldon]}
    play:
      - attack: {with: vanguard, target: front_left}
      - end_guard
      - expect: {resolved: [], a: {asked: attack}}

  - name: It does not trigger after intercepting
    given:
      phase: battle
      a: {front_right: sonic_noa}
      b: {front_left: assault_dragon_blightops, damage: 1, deck_top: [ironclad_dragon_shieldon]}
    play:
      - attack: {with: vanguard}
      - intercept: assault_dragon_blightops
      - end_guard
      - expect: {resolved: [], a: {asked: attack}, b: {drop: [assault_dragon_blightops]}}
