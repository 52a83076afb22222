# What several sets need, so that any one of them can be withdrawn.
# docs/adding-a-card.md has the vocabulary, and docs/vanguard.md the sources of these facts.
schema: 1

clans:
  dark_irregulars: Dark Irregulars
  granblue: Granblue
  kagero: Kagero
  megacolony: Megacolony
  nova_grappler: Nova Grappler
  nubatama: Nubatama
  oracle_think_tank: Oracle Think Tank
  royal_paladin: Royal Paladin
  spike_brothers: Spike Brothers
  tachikaze: Tachikaze

races:
  alien: Alien
  angel: Angel
  battleroid: Battleroid
  demon: Demon
  dinodragon: Dinodragon
  dragonman: Dragonman
  elf: Elf
  flame_dragon: Flame Dragon
  giant: Giant
  gillman: Gillman
  gnome: Gnome
  goblin: Goblin
  high_beast: High Beast
  human: Human
  insect: Insect
  noble: Noble
  ogre: Ogre
  salamander: Salamander
  shadow_dragon: Shadow Dragon
  succubus: Succubus
  sylph: Sylph
  vampire: Vampire
  warbeast: Warbeast
  winged_dragon: Winged Dragon
  workeroid: Workeroid
  zombie: Zombie

cards:
  - name_id: blaster_blade
    name: "Blaster Blade"
    clan: royal_paladin
    race: human
    grade: 2
    power: 9000
    shield: 5000
    critical: 1
    skill: intercept
    abilities:
      - auto:
          when: {placed: [vanguard]}
          optional: true
          pay: [{counter_blast: 2}]
          then:
            - choose: {from: opponent_rear_guards}
            - retire: chosen
      - auto:
          when: {placed: [rear_guard]}
          if: [{your_vanguard: {clan: royal_paladin}}]
          optional: true
          pay: [{counter_blast: 2}]
          then:
            - choose: {from: opponent_rear_guards, only: {grade_min: 2}}
            - retire: chosen

  - name_id: dragonic_overlord
    name: "Dragonic Overlord"
    clan: kagero
    race: flame_dragon
    grade: 3
    power: 11000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - cont:
          in: [vanguard, rear_guard]
          if: [{no_other_unit: {clan: kagero}}]
          gets: [{power: -2000}]
      - act:
          in: [vanguard, rear_guard]
          pay: [{counter_blast: 3}]
          then:
            - give:
                to: self
                gets:
                  - power: 5000
                  - ability: {in: [vanguard, rear_guard], when: hits_rear_guard, then: [{stand: self}]}
                  - status: loses_twin_drive
                until: end_of_turn

  - name_id: solitary_knight_gancelot
    name: "Solitary Knight, Gancelot"
    clan: royal_paladin
    race: elf
    grade: 3
    power: 9000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - act:
          in: [vanguard]
          if: [{in_your_soul: {named: [blaster_blade]}}]
          pay: [{counter_blast: 2}]
          then:
            - give: {to: self, gets: [{power: 5000}, {critical: 1}], until: end_of_turn}
      - act:
          in: [hand]
          pay: [reveal_self, self_to_deck_top]
          then:
            - choose: {from: your_deck, only: {named: [blaster_blade]}}
            - reveal: chosen
            - to_hand: chosen
            - shuffle

  - name_id: knight_of_silence_gallatin
    name: "Knight of Silence, Gallatin"
    clan: royal_paladin
    race: human
    grade: 2
    power: 10000
    shield: 5000
    critical: 1
    skill: intercept

  - name_id: dragon_knight_nehalem
    name: "Dragon Knight, Nehalem"
    clan: kagero
    race: human
    grade: 2
    power: 10000
    shield: 5000
    critical: 1
    skill: intercept

  - name_id: wyvern_strike_tejas
    name: "Wyvern Strike, Tejas"
    clan: kagero
    race: winged_dragon
    grade: 2
    power: 8000
    shield: 5000
    critical: 1
    skill: intercept
    abilities:
      - cont:
          in: [vanguard, rear_guard]
          gets: [{status: attacks_back_row}]

  - name_id: covenant_knight_randolf
    name: "Covenant Knight, Randolf"
    clan: royal_paladin
    race: human
    grade: 2
    power: 8000
    shield: 5000
    critical: 1
    skill: intercept
    abilities:
      - auto:
          in: [vanguard, rear_guard]
          when: attacks
          if: [hand_larger_than_opponents]
          then:
            - give: {to: self, gets: [{power: 3000}], until: end_of_battle}

  - name_id: little_sage_marron
    name: "Little Sage, Marron"
    clan: royal_paladin
    race: giant
    grade: 1
    power: 8000
    shield: 5000
    critical: 1
    skill: boost

  - name_id: wingal
    name: "Wingal"
    clan: royal_paladin
    race: high_beast
    grade: 1
    power: 6000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          in: [rear_guard]
          when: {boosts: {named: [blaster_blade]}}
          then:
            - give: {to: attacker, gets: [{power: 4000}], until: end_of_battle}

  - name_id: weapons_dealer_govannon
    name: "Weapons Dealer, Govannon"
    clan: royal_paladin
    race: gnome
    grade: 0
    power: 5000
    shield: 5000
    critical: 1
    skill: boost
    trigger: draw

  - name_id: flogal
    name: "Flogal"
    clan: royal_paladin
    race: high_beast
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    trigger: stand

  - name_id: yggdrasil_maiden_elaine
    name: "Yggdrasil Maiden, Elaine"
    clan: royal_paladin
    race: elf
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    trigger: heal

  - name_id: embodiment_of_armor_bahr
    name: "Embodiment of Armor, Bahr"
    clan: kagero
    race: demon
    grade: 1
    power: 8000
    shield: 5000
    critical: 1
    skill: boost

  - name_id: dragon_monk_gojo
    name: "Dragon Monk, Gojo"
    clan: kagero
    race: gillman
    grade: 1
    power: 7000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - act:
          in: [vanguard, rear_guard]
          pay: [rest_self, {discard: {count: 1}}]
          then: [{draw: 1}]

  - name_id: wyvern_strike_jarran
    name: "Wyvern Strike, Jarran"
    clan: kagero
    race: winged_dragon
    grade: 1
    power: 6000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          in: [rear_guard]
          when: {boosts: {named: [wyvern_strike_tejas]}}
          then:
            - give: {to: attacker, gets: [{power: 4000}], until: end_of_battle}

  - name_id: dragon_dancer_monica
    name: "Dragon Dancer, Monica"
    clan: kagero
    race: human
    grade: 0
    power: 5000
    shield: 5000
    critical: 1
    skill: boost
    trigger: draw

  - name_id: lizard_soldier_ganlu
    name: "Lizard Soldier, Ganlu"
    clan: kagero
    race: dragonman
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    trigger: stand

  - name_id: dragon_monk_genjo
    name: "Dragon Monk, Genjo"
    clan: kagero
    race: human
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    trigger: heal
