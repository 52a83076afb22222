# docs/adding-a-card.md has the vocabulary, and docs/vanguard.md the sources of these facts.
schema: 1
set: TD02

cards:
  - name_id: dragon_monk_goku
    name: "Dragon Monk, Goku"
    clan: kagero
    race: warbeast
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - auto:
          in: [vanguard]
          when: {drive_check_reveals: {clan: kagero, grade: 3}}
          then:
            - choose: {from: opponent_rear_guards, only: {grade_max: 1}}
            - retire: chosen

  - name_id: demonic_dragon_berserker_yaksha
    name: "Demonic Dragon Berserker, Yaksha"
    clan: kagero
    race: dragonman
    grade: 3
    power: 9000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - auto:
          in: [hand]
          when: opponent_rear_guard_dropped_in_your_main_phase
          if: [{your_vanguard: {grade: 2}}]
          optional: true
          then:
            - reveal: self
            - ride: self

  - name_id: berserk_dragon
    name: "Berserk Dragon"
    clan: kagero
    race: flame_dragon
    grade: 2
    power: 9000
    shield: 5000
    critical: 1
    skill: intercept
    abilities:
      - auto:
          when: {placed: [vanguard, rear_guard]}
          if: [{your_vanguard: {clan: kagero}}]
          optional: true
          pay: [{counter_blast: 2}]
          then:
            - choose: {from: opponent_rear_guards, only: {grade_max: 2}}
            - retire: chosen

  - name_id: flame_of_hope_aermo
    name: "Flame of Hope, Aermo"
    clan: kagero
    race: salamander
    grade: 1
    power: 6000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          in: [rear_guard]
          when: {boosted_attack_hits: {}}
          optional: true
          pay: [{discard: {count: 1}}]
          then: [{draw: 1}]

  - name_id: demonic_dragon_madonna_joka
    name: "Demonic Dragon Madonna, Joka"
    clan: kagero
    race: dragonman
    grade: 1
    power: 6000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          in: [rear_guard]
          when: opponent_rear_guard_dropped_in_your_main_phase
          then:
            - give: {to: self, gets: [{power: 3000}], until: end_of_turn}

  - name_id: lizard_runner_undeux
    name: "Lizard Runner, Undeux"
    clan: kagero
    race: dragonman
    grade: 0
    power: 6000
    shield: 10000
    critical: 1
    skill: boost

  - name_id: demonic_dragon_mage_rakshasa
    name: "Demonic Dragon Mage, Rakshasa"
    clan: kagero
    race: dragonman
    grade: 0
    power: 3000
    shield: 10000
    critical: 1
    skill: boost
    trigger: critical
    abilities:
      - auto:
          in: [rear_guard]
          when: opponent_rear_guard_dropped_in_your_main_phase
          then:
            - give: {to: self, gets: [{power: 3000}], until: end_of_turn}

printings:
  - {number: 3001, code: TD02/001EN, name_id: dragonic_overlord, rarity: TD, in_trial_deck: 2}
  - {number: 3002, code: TD02/002EN, name_id: dragon_monk_goku, rarity: TD, in_trial_deck: 1}
  - {number: 3003, code: TD02/003EN, name_id: demonic_dragon_berserker_yaksha, rarity: TD, in_trial_deck: 4}
  - {number: 3004, code: TD02/004EN, name_id: dragon_knight_nehalem, rarity: TD, in_trial_deck: 4}
  - {number: 3005, code: TD02/005EN, name_id: berserk_dragon, rarity: TD, in_trial_deck: 4}
  - {number: 3006, code: TD02/006EN, name_id: wyvern_strike_tejas, rarity: TD, in_trial_deck: 4}
  - {number: 3007, code: TD02/007EN, name_id: embodiment_of_armor_bahr, rarity: TD, in_trial_deck: 4}
  - {number: 3008, code: TD02/008EN, name_id: dragon_monk_gojo, rarity: TD, in_trial_deck: 2}
  - {number: 3009, code: TD02/009EN, name_id: flame_of_hope_aermo, rarity: TD, in_trial_deck: 4}
  - {number: 3010, code: TD02/010EN, name_id: demonic_dragon_madonna_joka, rarity: TD, in_trial_deck: 2}
  - {number: 3011, code: TD02/011EN, name_id: wyvern_strike_jarran, rarity: TD, in_trial_deck: 2}
  - {number: 3012, code: TD02/012EN, name_id: lizard_runner_undeux, rarity: TD, in_trial_deck: 1}
  - {number: 3013, code: TD02/013EN, name_id: dragon_dancer_monica, rarity: TD, in_trial_deck: 4}
  - {number: 3014, code: TD02/014EN, name_id: lizard_soldier_ganlu, rarity: TD, in_trial_deck: 4}
  - {number: 3015, code: TD02/015EN, name_id: dragon_monk_genjo, rarity: TD, in_trial_deck: 4}
  - {number: 3016, code: TD02/016EN, name_id: demonic_dragon_mage_rakshasa, rarity: TD, in_trial_deck: 4}
