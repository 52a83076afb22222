# docs/adding-a-card.md has the vocabulary, and docs/vanguard.md the sources of these facts.
schema: 1
set: TD01

cards:
  - name_id: crimson_butterfly_brigitte
    name: "Crimson Butterfly, Brigitte"
    clan: royal_paladin
    race: salamander
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - auto:
          in: [vanguard]
          when: {drive_check_reveals: {clan: royal_paladin, grade: 3}}
          then:
            - give: {to: self, gets: [{power: 5000}], until: end_of_battle}

  - name_id: knight_of_conviction_bors
    name: "Knight of Conviction, Bors"
    clan: royal_paladin
    race: human
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - auto:
          in: [vanguard, rear_guard]
          when: attacks
          optional: true
          pay: [{counter_blast: 1}]
          then:
            - give: {to: self, gets: [{power: 3000}], until: end_of_battle}

  - name_id: knight_of_the_harp_tristan
    name: "Knight of the Harp, Tristan"
    clan: royal_paladin
    race: human
    grade: 2
    power: 8000
    shield: 5000
    critical: 1
    skill: intercept
    abilities:
      - auto:
          in: [vanguard]
          when: {drive_check_reveals: {clan: royal_paladin, grade: 3}}
          then:
            - give: {to: self, gets: [{power: 5000}], until: end_of_battle}

  - name_id: starlight_unicorn
    name: "Starlight Unicorn"
    clan: royal_paladin
    race: high_beast
    grade: 1
    power: 6000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          when: {placed: [rear_guard]}
          then:
            - choose: {from: your_units, only: {clan: royal_paladin, other: true}}
            - give: {to: chosen, gets: [{power: 2000}], until: end_of_turn}

  - name_id: knight_of_rose_morgana
    name: "Knight of Rose, Morgana"
    clan: royal_paladin
    race: human
    grade: 1
    power: 6000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          in: [vanguard, rear_guard]
          when: attacks
          optional: true
          pay: [{discard: {count: 1}}]
          then:
            - give: {to: self, gets: [{power: 4000}], until: end_of_turn}

  - name_id: stardust_trumpeter
    name: "Stardust Trumpeter"
    clan: royal_paladin
    race: angel
    grade: 0
    power: 6000
    shield: 10000
    critical: 1
    skill: boost

  - name_id: bringer_of_good_luck_epona
    name: "Bringer of Good Luck, Epona"
    clan: royal_paladin
    race: sylph
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    trigger: critical

printings:
  - {number: 2001, code: TD01/001EN, name_id: crimson_butterfly_brigitte, rarity: TD, in_trial_deck: 4}
  - {number: 2002, code: TD01/002EN, name_id: knight_of_conviction_bors, rarity: TD, in_trial_deck: 1}
  - {number: 2003, code: TD01/003EN, name_id: solitary_knight_gancelot, rarity: TD, in_trial_deck: 2}
  - {number: 2004, code: TD01/004EN, name_id: knight_of_silence_gallatin, rarity: TD, in_trial_deck: 4}
  - {number: 2005, code: TD01/005EN, name_id: blaster_blade, rarity: TD, in_trial_deck: 1}
  - {number: 2006, code: TD01/006EN, name_id: knight_of_the_harp_tristan, rarity: TD, in_trial_deck: 3}
  - {number: 2007, code: TD01/007EN, name_id: covenant_knight_randolf, rarity: TD, in_trial_deck: 4}
  - {number: 2008, code: TD01/008EN, name_id: little_sage_marron, rarity: TD, in_trial_deck: 4}
  - {number: 2009, code: TD01/009EN, name_id: wingal, rarity: TD, in_trial_deck: 2}
  - {number: 2010, code: TD01/010EN, name_id: starlight_unicorn, rarity: TD, in_trial_deck: 4}
  - {number: 2011, code: TD01/011EN, name_id: knight_of_rose_morgana, rarity: TD, in_trial_deck: 4}
  - {number: 2012, code: TD01/012EN, name_id: stardust_trumpeter, rarity: TD, in_trial_deck: 1}
  - {number: 2013, code: TD01/013EN, name_id: bringer_of_good_luck_epona, rarity: TD, in_trial_deck: 4}
  - {number: 2014, code: TD01/014EN, name_id: yggdrasil_maiden_elaine, rarity: TD, in_trial_deck: 4}
  - {number: 2015, code: TD01/015EN, name_id: weapons_dealer_govannon, rarity: TD, in_trial_deck: 4}
  - {number: 2016, code: TD01/016EN, name_id: flogal, rarity: TD, in_trial_deck: 4}
