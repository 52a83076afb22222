schema: 1
set: XX01

cards:
  - name_id: restless_echo
    name: "Restless Echo"
    clan: granblue
    race: zombie
    grade: 1
    power: 7000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          when: {placed: [rear_guard]}
          then: [{retire: self}]
      - auto:
          when: {dropped_from: rear_guard}
          then: [{call: self}]

  - name_id: reckless_squire
    name: "Reckless Squire"
    clan: royal_paladin
    race: human
    grade: 1
    power: 12000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          in: [rear_guard]
          when: attacks
          then: [{to_soul: self}]
      - auto:
          in: [rear_guard]
          when: {boosts: {named: [knight_of_silence_gallatin]}}
          then: [{to_hand: self}]

printings:
  - {number: 9001, code: XX01/001EN, name_id: restless_echo, rarity: C}
  - {number: 9002, code: XX01/002EN, name_id: reckless_squire, rarity: C}
