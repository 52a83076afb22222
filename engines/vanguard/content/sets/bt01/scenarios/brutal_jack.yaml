# Brutal Jack
schema: 1
scenarios:
  - name: As the vanguard, it has Restraint
    given:
      phase: battle
      a: {vanguard: brutal_jack, front_right: sonic_noa}
    play:
      - refused: {move: {attack: {with: vanguard}}, because: RESTRAINT}

  - name: As the vanguard, it pays 1 to attack on this turn only
    given:
      a: {vanguard: brutal_jack, front_right: sonic_noa, damage: 1}
    play:
      - activate: brutal_jack#2
      - refused: {move: {activate: brutal_jack#2}, because: CANNOT_PAY}
      - begin_battle
      - attack: {with: vanguard}
      - end_guard
      - expect: {battle: {attack: 11000, defence: 10000, hit: true}, a: {spent_damage: 1}}
      - end_turn
      - end_turn
      - no_ride
      - begin_battle
      - refused: {move: {attack: {with: vanguard}}, because: RESTRAINT}

  - name: As a rear-guard, it has Restraint
    given:
      phase: battle
      a: {front_left: brutal_jack}
    play:
      - refused: {move: {attack: {with: front_left}}, because: RESTRAINT}

  - name: As a rear-guard, it pays 1 to attack on this turn only
    given:
      a: {front_left: brutal_jack, damage: 1}
    play:
      - activate: brutal_jack#2
      - refused: {move: {activate: brutal_jack#2}, because: CANNOT_PAY}
      - begin_battle
      - attack: {with: front_left}
      - end_guard
      - expect: {battle: {attack: 11000, defence: 10000, hit: true}, a: {spent_damage: 1}}
      - end_turn
      - end_turn
      - no_ride
      - begin_battle
      - refused: {move: {attack: {with: front_left}}, because: RESTRAINT}

  - name: As the vanguard, it gains 5000 for the battle from a booster of its clan
    given:
      a: {vanguard: brutal_jack, back_center: tough_boy, front_right: sonic_noa, damage: 1}
    play:
      - activate: brutal_jack#2
      - begin_battle
      - attack: {with: vanguard, boost: true}
      - end_guard
      - expect: {battle: {attack: 24000, defence: 10000, hit: true}, a: {power: {vanguard: 11000}}}

  - name: A booster of another clan adds only its power
    given:
      a: {vanguard: brutal_jack, back_center: sonic_noa, damage: 1}
    play:
      - activate: brutal_jack#2
      - begin_battle
      - attack: {with: vanguard, boost: true}
      - expect: {a: {power: {vanguard: 19000}}}

  - name: As a rear-guard, it gains nothing extra from a booster
    given:
      a: {front_left: brutal_jack, back_left: tough_boy, damage: 1}
    play:
      - activate: brutal_jack#2
      - begin_battle
      - attack: {with: front_left, boost: true}
      - expect: {a: {power: {front_left: 19000}}}
