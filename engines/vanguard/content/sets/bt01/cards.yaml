# docs/adding-a-card.md has the vocabulary, and docs/vanguard.md the sources of these facts.
schema: 1
set: BT01

cards:
  - name_id: king_of_knights_alfred
    name: "King of Knights, Alfred"
    clan: royal_paladin
    race: human
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - cont:
          in: [vanguard]
          gets: [{status: cannot_be_boosted}]
      - cont:
          in: [vanguard]
          if: [your_turn]
          gets: [{power_for_each: {amount: 2000, of: your_rear_guards, only: {clan: royal_paladin}}}]
      - act:
          in: [vanguard, rear_guard]
          pay: [{counter_blast: 3}]
          then:
            - choose: {from: your_deck, only: {clan: royal_paladin, grade_max: 2}}
            - call: chosen
            - shuffle

  - name_id: barcgal
    name: "Barcgal"
    clan: royal_paladin
    race: high_beast
    grade: 0
    power: 4000
    shield: 10000
    critical: 1
    skill: boost
    abilities:
      - auto:
          when: {ridden_by: {clan: royal_paladin}}
          optional: true
          then: [{call: self}]
      - act:
          in: [rear_guard]
          pay: [rest_self]
          then:
            - choose: {from: your_deck, only: {named: [future_knight_llew, flogal]}}
            - call: chosen
            - shuffle

  - name_id: embodiment_of_victory_aleph
    name: "Embodiment of Victory, Aleph"
    clan: kagero
    race: demon
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - act:
          in: [vanguard, rear_guard]
          pay: [{counter_blast: 4}]
          then:
            - give: {to: self, gets: [{power: 3000}, {critical: 1}], until: end_of_turn}
      - act:
          in: [vanguard]
          pay:
            - soul_to_drop: dragon_knight_aleph
            - soul_to_drop: embodiment_of_armor_bahr
            - soul_to_drop: embodiment_of_spear_tahr
          then: [{counter_charge: {all: your_damage}}]

  - name_id: ceo_amaterasu
    name: "CEO Amaterasu"
    clan: oracle_think_tank
    race: noble
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - cont:
          in: [vanguard]
          if: [your_turn, {hand_at_least: 4}]
          gets: [{power: 4000}]
      - auto:
          in: [vanguard]
          when: your_main_phase_begins
          then:
            - soul_charge: 1
            - look_at_top
      - auto:
          in: [vanguard, rear_guard]
          when: hits
          optional: true
          pay: [{soul_blast: 8}, {counter_blast: 5}]
          then: [{draw_up_to: 5}]

  - name_id: battle_sister_cocoa
    name: "Battle Sister, Cocoa"
    clan: oracle_think_tank
    race: elf
    grade: 1
    power: 6000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          when: {placed: [vanguard, rear_guard]}
          if: [{your_vanguard: {clan: oracle_think_tank}}]
          then: [look_at_top]

  - name_id: asura_kaiser
    name: "Asura Kaiser"
    clan: nova_grappler
    race: battleroid
    grade: 3
    power: 11000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - cont:
          in: [vanguard, rear_guard]
          if: [{no_other_unit: {clan: nova_grappler}}]
          gets: [{power: -2000}]
      - auto:
          in: [vanguard]
          when: {drive_check_reveals: {clan: nova_grappler, grade: 3}}
          then:
            - choose: {from: your_rear_guards}
            - stand: chosen

  - name_id: demon_slaying_knight_lohengrin
    name: "Demon Slaying Knight, Lohengrin"
    clan: royal_paladin
    race: human
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - auto:
          in: [vanguard]
          when: your_main_phase_begins
          then:
            - soul_charge: 1
            - give: {to: self, gets: [{power: 2000}], until: end_of_turn}
      - auto:
          in: [vanguard, rear_guard]
          when: hits
          optional: true
          pay: [{soul_blast: 8}, {counter_blast: 5}]
          then: [{retire: {all: opponent_rear_guards}}]

  - name_id: flash_shield_iseult
    name: "Flash Shield, Iseult"
    clan: royal_paladin
    race: human
    grade: 1
    power: 6000
    shield: 0
    critical: 1
    skill: boost
    sentinel: true
    abilities:
      - auto:
          when: {placed: [guardian]}
          optional: true
          pay: [{discard: {count: 1, only: {clan: royal_paladin}}}]
          then:
            - choose: {from: your_attacked_unit, only: {clan: royal_paladin}}
            - give: {to: chosen, gets: [{status: cannot_be_hit}], until: end_of_battle}

  - name_id: future_knight_llew
    name: "Future Knight, Llew"
    clan: royal_paladin
    race: human
    grade: 0
    power: 4000
    shield: 10000
    critical: 1
    skill: boost
    trigger: critical
    abilities:
      - act:
          in: [rear_guard]
          if: [{your_vanguard: {grade: 1}}]
          pay:
            - counter_blast: 1
            - rear_guard_to_soul: future_knight_llew
            - rear_guard_to_soul: barcgal
            - rear_guard_to_soul: flogal
          then:
            - choose: {from: your_deck, only: {named: [blaster_blade]}}
            - ride: chosen
            - shuffle

  - name_id: vortex_dragon
    name: "Vortex Dragon"
    clan: kagero
    race: flame_dragon
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - auto:
          in: [vanguard]
          when: your_main_phase_begins
          then:
            - soul_charge: 1
            - give: {to: self, gets: [{power: 2000}], until: end_of_turn}
      - act:
          in: [vanguard, rear_guard]
          pay: [{soul_blast: 8}, {counter_blast: 5}]
          then:
            - choose: {from: opponent_rear_guards, count: 3, up_to: true}
            - retire: chosen

  - name_id: dragon_knight_aleph
    name: "Dragon Knight, Aleph"
    clan: kagero
    race: human
    grade: 2
    power: 9000
    shield: 5000
    critical: 1
    skill: intercept
    abilities:
      - act:
          in: [vanguard]
          pay:
            - counter_blast: 1
            - rear_guard_to_soul: embodiment_of_armor_bahr
            - rear_guard_to_soul: embodiment_of_spear_tahr
          then:
            - choose: {from: your_deck, only: {named: [embodiment_of_victory_aleph]}}
            - ride: chosen
            - shuffle

  - name_id: wyvern_guard_barri
    name: "Wyvern Guard, Barri"
    clan: kagero
    race: dragonman
    grade: 1
    power: 6000
    shield: 0
    critical: 1
    skill: boost
    sentinel: true
    abilities:
      - auto:
          when: {placed: [guardian]}
          optional: true
          pay: [{discard: {count: 1, only: {clan: kagero}}}]
          then:
            - choose: {from: your_attacked_unit, only: {clan: kagero}}
            - give: {to: chosen, gets: [{status: cannot_be_hit}], until: end_of_battle}

  - name_id: lizard_soldier_conroe
    name: "Lizard Soldier, Conroe"
    clan: kagero
    race: dragonman
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    abilities:
      - auto:
          when: {ridden_by: {clan: kagero}}
          optional: true
          then: [{call: self}]
      - act:
          in: [rear_guard]
          pay: [{counter_blast: 1}, retire_self]
          then:
            - choose: {from: your_deck, only: {clan: kagero, grade_max: 1}}
            - reveal: chosen
            - to_hand: chosen
            - shuffle

  - name_id: maiden_of_libra
    name: "Maiden of Libra"
    clan: oracle_think_tank
    race: angel
    grade: 2
    power: 9000
    shield: 5000
    critical: 1
    skill: intercept
    abilities:
      - auto:
          in: [vanguard, rear_guard]
          when: hits
          if: [{your_vanguard: {clan: oracle_think_tank}}]
          optional: true
          pay: [{counter_blast: 2}]
          then: [{draw: 1}]

  - name_id: battle_sister_mocha
    name: "Battle Sister, Mocha"
    clan: oracle_think_tank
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
          if: [{hand_at_least: 4}]
          then:
            - give: {to: self, gets: [{power: 3000}], until: end_of_battle}

  - name_id: battle_sister_chocolat
    name: "Battle Sister, Chocolat"
    clan: oracle_think_tank
    race: elf
    grade: 1
    power: 6000
    shield: 0
    critical: 1
    skill: boost
    sentinel: true
    abilities:
      - auto:
          when: {placed: [guardian]}
          optional: true
          pay: [{discard: {count: 1, only: {clan: oracle_think_tank}}}]
          then:
            - choose: {from: your_attacked_unit, only: {clan: oracle_think_tank}}
            - give: {to: chosen, gets: [{status: cannot_be_hit}], until: end_of_battle}

  - name_id: juggernaut_maximum
    name: "Juggernaut Maximum"
    clan: spike_brothers
    race: giant
    grade: 3
    power: 11000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - cont:
          in: [vanguard, rear_guard]
          if: [{no_other_unit: {clan: spike_brothers}}]
          gets: [{power: -2000}]
      - auto:
          in: [rear_guard]
          when: attacks
          optional: true
          pay: [{soul_blast: 1}]
          then:
            - give: {to: self, gets: [{power: 5000}], until: end_of_battle}
            - later: {when: close_step_begins, then: [{to_deck: self}, shuffle]}

  - name_id: embodiment_of_spear_tahr
    name: "Embodiment of Spear, Tahr"
    clan: kagero
    race: demon
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    trigger: critical

  - name_id: oracle_guardian_apollon
    name: "Oracle Guardian, Apollon"
    clan: oracle_think_tank
    race: battleroid
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - auto:
          in: [vanguard]
          when: hits
          optional: true
          pay: [{counter_blast: 2}]
          then:
            - draw: 2
            - choose: {from: your_hand}
            - to_deck: chosen
            - shuffle
      - auto:
          in: [rear_guard]
          when: hits
          optional: true
          pay: [{counter_blast: 2}]
          then: [{draw: 1}]

  - name_id: oracle_guardian_wiseman
    name: "Oracle Guardian, Wiseman"
    clan: oracle_think_tank
    race: battleroid
    grade: 2
    power: 10000
    shield: 5000
    critical: 1
    skill: intercept

  - name_id: lozenge_magus
    name: "Lozenge Magus"
    clan: oracle_think_tank
    race: elf
    grade: 0
    power: 3000
    shield: 10000
    critical: 1
    skill: boost
    trigger: heal
    abilities:
      - auto:
          when: {ridden_by: {clan: oracle_think_tank}}
          optional: true
          then: [{call: self}]
      - auto:
          in: [rear_guard]
          when: {boosts: {}}
          then:
            - give: {to: attacker, gets: [{power: 3000}], until: end_of_battle}
            - later: {when: end_phase_begins, then: [{to_deck: self}, shuffle]}

  - name_id: mr_invincible
    name: "Mr. Invincible"
    clan: nova_grappler
    race: alien
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - auto:
          in: [vanguard]
          when: your_main_phase_begins
          then:
            - soul_charge: 1
            - choose: {from: your_damage}
            - counter_charge: chosen
      - auto:
          in: [vanguard, rear_guard]
          when: hits
          optional: true
          pay: [{soul_blast: 8}, {counter_blast: 5}]
          then: [{stand: {all: your_units}}]

  - name_id: brutal_jack
    name: "Brutal Jack"
    clan: nova_grappler
    race: battleroid
    grade: 2
    power: 11000
    shield: 5000
    critical: 1
    skill: intercept
    abilities:
      - cont:
          in: [vanguard, rear_guard]
          gets: [{status: restraint}]
      - act:
          in: [vanguard, rear_guard]
          pay: [{counter_blast: 1}]
          then:
            - give: {to: self, gets: [{status: loses_restraint}], until: end_of_turn}
      - auto:
          in: [vanguard]
          when: {boosted_by: {clan: nova_grappler}}
          then:
            - give: {to: self, gets: [{power: 5000}], until: end_of_battle}

  - name_id: king_of_sword
    name: "King of Sword"
    clan: nova_grappler
    race: battleroid
    grade: 2
    power: 10000
    shield: 5000
    critical: 1
    skill: intercept

  - name_id: queen_of_heart
    name: "Queen of Heart"
    clan: nova_grappler
    race: battleroid
    grade: 1
    power: 6000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          in: [rear_guard]
          when: {boosts: {named: [king_of_sword]}}
          then:
            - give: {to: attacker, gets: [{power: 4000}], until: end_of_battle}

  - name_id: battleraizer
    name: "Battleraizer"
    clan: nova_grappler
    race: battleroid
    grade: 0
    power: 3000
    shield: 10000
    critical: 1
    skill: boost
    trigger: stand
    abilities:
      - auto:
          when: {ridden_by: {clan: nova_grappler}}
          optional: true
          then: [{call: self}]
      - auto:
          in: [rear_guard]
          when: {boosts: {}}
          then:
            - give: {to: attacker, gets: [{power: 3000}], until: end_of_battle}
            - later: {when: end_phase_begins, then: [{to_deck: self}, shuffle]}

  - name_id: tyrant_deathrex
    name: "Tyrant, Deathrex"
    clan: tachikaze
    race: dinodragon
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - auto:
          in: [vanguard]
          when: attacks
          then:
            - give: {to: self, gets: [{power: 5000}], until: end_of_battle}
      - auto:
          in: [vanguard]
          when: hits
          then:
            - choose: {from: your_rear_guards}
            - retire: chosen

  - name_id: assault_dragon_blightops
    name: "Assault Dragon, Blightops"
    clan: tachikaze
    race: dinodragon
    grade: 2
    power: 9000
    shield: 5000
    critical: 1
    skill: intercept
    abilities:
      - auto:
          when: {dropped_from: rear_guard}
          optional: true
          pay: [{counter_blast: 1}]
          then:
            - choose: {from: your_deck, only: {named: [ironclad_dragon_shieldon]}}
            - reveal: chosen
            - to_hand: chosen
            - shuffle

  - name_id: stealth_dragon_voidmaster
    name: "Stealth Dragon, Voidmaster"
    clan: nubatama
    race: shadow_dragon
    grade: 3
    power: 9000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - auto:
          in: [vanguard]
          when: attacks
          if: [hand_larger_than_opponents]
          then:
            - give: {to: self, gets: [{power: 3000}], until: end_of_battle}
      - auto:
          in: [vanguard, rear_guard]
          when: hits
          if: [hand_smaller_than_opponents]
          optional: true
          pay: [{counter_blast: 1}]
          then:
            - choose: {from: opponent_hand}
            - discard: chosen

  - name_id: demon_eater
    name: "Demon Eater"
    clan: dark_irregulars
    race: elf
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - auto:
          in: [vanguard]
          when: your_main_phase_begins
          then:
            - soul_charge: 1
            - give: {to: self, gets: [{power: 2000}], until: end_of_turn}
      - auto:
          in: [vanguard, rear_guard]
          when: hits
          optional: true
          pay: [{soul_blast: 8}, {counter_blast: 5}]
          then: [{retire: {all: opponent_rear_guards}}]

  - name_id: monster_frank
    name: "Monster Frank"
    clan: granblue
    race: workeroid
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - act:
          in: [drop]
          if: [{your_vanguard: {grade: 2}}]
          pay: [{counter_blast: 3}]
          then: [{ride: self}]

  - name_id: commodore_blueblood
    name: "Commodore Blueblood"
    clan: granblue
    race: vampire
    grade: 2
    power: 10000
    shield: 5000
    critical: 1
    skill: intercept

  - name_id: hell_spider
    name: "Hell Spider"
    clan: megacolony
    race: insect
    grade: 3
    power: 10000
    shield: 0
    critical: 1
    skill: twin_drive
    abilities:
      - cont:
          in: [vanguard]
          if: [your_turn, opponent_units_all_rested]
          gets: [{power: 3000}]
      - auto:
          when: {placed: [vanguard, rear_guard]}
          optional: true
          pay: [{counter_blast: 2}]
          then:
            - choose: {from: opponent_rear_guards}
            - give: {to: chosen, gets: [{status: cannot_stand}], until: next_stand_phase}

  - name_id: bloody_hercules
    name: "Bloody Hercules"
    clan: megacolony
    race: insect
    grade: 2
    power: 10000
    shield: 5000
    critical: 1
    skill: intercept

  - name_id: lake_maiden_lien
    name: "Lake Maiden, Lien"
    clan: royal_paladin
    race: elf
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

  - name_id: oracle_guardian_gemini
    name: "Oracle Guardian, Gemini"
    clan: oracle_think_tank
    race: battleroid
    grade: 1
    power: 8000
    shield: 5000
    critical: 1
    skill: boost

  - name_id: weather_girl_milk
    name: "Weather Girl, Milk"
    clan: oracle_think_tank
    race: sylph
    grade: 1
    power: 6000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          in: [rear_guard]
          when: {boosts: {clan: oracle_think_tank, vanguard: true}}
          if: [{hand_at_least: 4}]
          then:
            - give: {to: attacker, gets: [{power: 4000}], until: end_of_battle}

  - name_id: oracle_guardian_nike
    name: "Oracle Guardian, Nike"
    clan: oracle_think_tank
    race: battleroid
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    trigger: critical

  - name_id: dream_eater
    name: "Dream Eater"
    clan: oracle_think_tank
    race: high_beast
    grade: 0
    power: 5000
    shield: 5000
    critical: 1
    skill: boost
    trigger: draw

  - name_id: miracle_kid
    name: "Miracle Kid"
    clan: oracle_think_tank
    race: high_beast
    grade: 0
    power: 5000
    shield: 5000
    critical: 1
    skill: boost
    trigger: draw

  - name_id: hungry_dumpty
    name: "Hungry Dumpty"
    clan: nova_grappler
    race: alien
    grade: 2
    power: 9000
    shield: 5000
    critical: 1
    skill: intercept
    abilities:
      - auto:
          when: {placed: [rear_guard]}
          if: [{your_vanguard: {clan: nova_grappler}}]
          then:
            - choose: {from: your_damage}
            - counter_charge: chosen

  - name_id: tough_boy
    name: "Tough Boy"
    clan: nova_grappler
    race: battleroid
    grade: 1
    power: 8000
    shield: 5000
    critical: 1
    skill: boost

  - name_id: screamin_and_dancin_announcer_shout
    name: "Screamin' and Dancin' Announcer, Shout"
    clan: nova_grappler
    race: alien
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

  - name_id: clay_doll_mechanic
    name: "Clay-doll Mechanic"
    clan: nova_grappler
    race: alien
    grade: 1
    power: 7000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          when: {placed: [rear_guard]}
          if: [{your_vanguard: {clan: nova_grappler}}]
          then:
            - choose: {from: your_damage}
            - counter_charge: chosen

  - name_id: shining_lady
    name: "Shining Lady"
    clan: nova_grappler
    race: battleroid
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    trigger: critical

  - name_id: lucky_girl
    name: "Lucky Girl"
    clan: nova_grappler
    race: high_beast
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    trigger: stand

  - name_id: ring_girl_clara
    name: "Ring Girl, Clara"
    clan: nova_grappler
    race: workeroid
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    trigger: heal

  - name_id: sonic_noa
    name: "Sonic Noa"
    clan: tachikaze
    race: dinodragon
    grade: 1
    power: 8000
    shield: 5000
    critical: 1
    skill: boost

  - name_id: ironclad_dragon_shieldon
    name: "Ironclad Dragon, Shieldon"
    clan: tachikaze
    race: dinodragon
    grade: 0
    power: 6000
    shield: 10000
    critical: 1
    skill: boost

  - name_id: stealth_beast_chigasumi
    name: "Stealth Beast, Chigasumi"
    clan: nubatama
    race: warbeast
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

  - name_id: stealth_dragon_dreadmaster
    name: "Stealth Dragon, Dreadmaster"
    clan: nubatama
    race: shadow_dragon
    grade: 1
    power: 7000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          in: [rear_guard]
          when: {boosted_attack_hits: {clan: nubatama}}
          if: [hand_smaller_than_opponents]
          optional: true
          pay: [{counter_blast: 1}]
          then:
            - choose: {from: opponent_hand}
            - discard: chosen

  - name_id: stealth_beast_hagakure
    name: "Stealth Beast, Hagakure"
    clan: nubatama
    race: warbeast
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    abilities:
      - auto:
          when: {placed: [guardian]}
          if: [{your_vanguard: {clan: nubatama}}, hand_smaller_than_opponents]
          optional: true
          pay: [{counter_blast: 1}]
          then:
            - choose: {from: opponent_hand}
            - discard: chosen

  - name_id: blue_dust
    name: "Blue Dust"
    clan: dark_irregulars
    race: human
    grade: 2
    power: 9000
    shield: 5000
    critical: 1
    skill: intercept
    abilities:
      - auto:
          in: [vanguard, rear_guard]
          when: hits
          if: [{your_vanguard: {clan: dark_irregulars}}]
          optional: true
          then: [{soul_charge: 1}]

  - name_id: nightmare_baby
    name: "Nightmare Baby"
    clan: dark_irregulars
    race: demon
    grade: 1
    power: 6000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          in: [rear_guard]
          when: {boosts: {named: [blue_dust]}}
          then:
            - give: {to: attacker, gets: [{power: 4000}], until: end_of_battle}

  - name_id: rock_the_wall
    name: "Rock the Wall"
    clan: dark_irregulars
    race: ogre
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    abilities:
      - auto:
          when: {dropped_from: guardian}
          then: [{to_soul: self}]

  - name_id: highspeed_brakki
    name: "Highspeed, Brakki"
    clan: spike_brothers
    race: warbeast
    grade: 2
    power: 9000
    shield: 5000
    critical: 1
    skill: intercept
    abilities:
      - auto:
          in: [rear_guard]
          when: attacks
          optional: true
          pay: [{soul_blast: 1}]
          then:
            - give: {to: self, gets: [{power: 5000}], until: end_of_battle}
            - later: {when: close_step_begins, then: [{to_deck: self}, shuffle]}

  - name_id: wonder_boy
    name: "Wonder Boy"
    clan: spike_brothers
    race: goblin
    grade: 1
    power: 8000
    shield: 5000
    critical: 1
    skill: boost

  - name_id: redshoe_milly
    name: "Redshoe, Milly"
    clan: spike_brothers
    race: succubus
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    abilities:
      - auto:
          when: {dropped_from: guardian}
          then: [{to_soul: self}]

  - name_id: dandy_guy_romario
    name: "Dandy Guy, Romario"
    clan: granblue
    race: zombie
    grade: 1
    power: 8000
    shield: 5000
    critical: 1
    skill: boost

  - name_id: guiding_zombie
    name: "Guiding Zombie"
    clan: granblue
    race: zombie
    grade: 0
    power: 5000
    shield: 10000
    critical: 1
    skill: boost
    abilities:
      - auto:
          when: {ridden_by: {clan: granblue}}
          optional: true
          then: [{call: self}]
      - act:
          in: [rear_guard]
          pay: [self_to_soul]
          then: [{deck_top_to_drop: 3}]

  - name_id: karma_queen
    name: "Karma Queen"
    clan: megacolony
    race: insect
    grade: 1
    power: 7000
    shield: 5000
    critical: 1
    skill: boost
    abilities:
      - auto:
          when: {placed: [vanguard, rear_guard]}
          optional: true
          pay: [{counter_blast: 2}]
          then:
            - choose: {from: opponent_rear_guards}
            - give: {to: chosen, gets: [{status: cannot_stand}], until: next_stand_phase}

  - name_id: madame_mirage
    name: "Madame Mirage"
    clan: megacolony
    race: insect
    grade: 0
    power: 6000
    shield: 10000
    critical: 1
    skill: boost

printings:
  - {number: 1001, code: BT01/001EN, name_id: king_of_knights_alfred, rarity: RRR}
  - {number: 1002, code: BT01/002EN, name_id: blaster_blade, rarity: RRR}
  - {number: 1003, code: BT01/003EN, name_id: barcgal, rarity: RRR}
  - {number: 1004, code: BT01/004EN, name_id: dragonic_overlord, rarity: RRR}
  - {number: 1005, code: BT01/005EN, name_id: embodiment_of_victory_aleph, rarity: RRR}
  - {number: 1006, code: BT01/006EN, name_id: ceo_amaterasu, rarity: RRR}
  - {number: 1007, code: BT01/007EN, name_id: battle_sister_cocoa, rarity: RRR}
  - {number: 1008, code: BT01/008EN, name_id: asura_kaiser, rarity: RRR}
  - {number: 1009, code: BT01/009EN, name_id: demon_slaying_knight_lohengrin, rarity: RR}
  - {number: 1010, code: BT01/010EN, name_id: solitary_knight_gancelot, rarity: RR}
  - {number: 1011, code: BT01/011EN, name_id: flash_shield_iseult, rarity: RR}
  - {number: 1012, code: BT01/012EN, name_id: future_knight_llew, rarity: RR}
  - {number: 1013, code: BT01/013EN, name_id: vortex_dragon, rarity: RR}
  - {number: 1014, code: BT01/014EN, name_id: dragon_knight_aleph, rarity: RR}
  - {number: 1015, code: BT01/015EN, name_id: wyvern_guard_barri, rarity: RR}
  - {number: 1016, code: BT01/016EN, name_id: lizard_soldier_conroe, rarity: RR}
  - {number: 1017, code: BT01/017EN, name_id: maiden_of_libra, rarity: RR}
  - {number: 1018, code: BT01/018EN, name_id: battle_sister_mocha, rarity: RR}
  - {number: 1019, code: BT01/019EN, name_id: battle_sister_chocolat, rarity: RR}
  - {number: 1020, code: BT01/020EN, name_id: juggernaut_maximum, rarity: RR}
  - {number: 1021, code: BT01/021EN, name_id: knight_of_silence_gallatin, rarity: R}
  - {number: 1022, code: BT01/022EN, name_id: dragon_knight_nehalem, rarity: R}
  - {number: 1023, code: BT01/023EN, name_id: wyvern_strike_tejas, rarity: R}
  - {number: 1024, code: BT01/024EN, name_id: embodiment_of_spear_tahr, rarity: R}
  - {number: 1025, code: BT01/025EN, name_id: oracle_guardian_apollon, rarity: R}
  - {number: 1026, code: BT01/026EN, name_id: oracle_guardian_wiseman, rarity: R}
  - {number: 1027, code: BT01/027EN, name_id: lozenge_magus, rarity: R}
  - {number: 1028, code: BT01/028EN, name_id: mr_invincible, rarity: R}
  - {number: 1029, code: BT01/029EN, name_id: brutal_jack, rarity: R}
  - {number: 1030, code: BT01/030EN, name_id: king_of_sword, rarity: R}
  - {number: 1031, code: BT01/031EN, name_id: queen_of_heart, rarity: R}
  - {number: 1032, code: BT01/032EN, name_id: battleraizer, rarity: R}
  - {number: 1033, code: BT01/033EN, name_id: tyrant_deathrex, rarity: R}
  - {number: 1034, code: BT01/034EN, name_id: assault_dragon_blightops, rarity: R}
  - {number: 1035, code: BT01/035EN, name_id: stealth_dragon_voidmaster, rarity: R}
  - {number: 1036, code: BT01/036EN, name_id: demon_eater, rarity: R}
  - {number: 1037, code: BT01/037EN, name_id: monster_frank, rarity: R}
  - {number: 1038, code: BT01/038EN, name_id: commodore_blueblood, rarity: R}
  - {number: 1039, code: BT01/039EN, name_id: hell_spider, rarity: R}
  - {number: 1040, code: BT01/040EN, name_id: bloody_hercules, rarity: R}
  - {number: 1041, code: BT01/041EN, name_id: covenant_knight_randolf, rarity: C}
  - {number: 1042, code: BT01/042EN, name_id: little_sage_marron, rarity: C}
  - {number: 1043, code: BT01/043EN, name_id: lake_maiden_lien, rarity: C}
  - {number: 1044, code: BT01/044EN, name_id: wingal, rarity: C}
  - {number: 1045, code: BT01/045EN, name_id: weapons_dealer_govannon, rarity: C}
  - {number: 1046, code: BT01/046EN, name_id: flogal, rarity: C}
  - {number: 1047, code: BT01/047EN, name_id: yggdrasil_maiden_elaine, rarity: C}
  - {number: 1048, code: BT01/048EN, name_id: embodiment_of_armor_bahr, rarity: C}
  - {number: 1049, code: BT01/049EN, name_id: dragon_monk_gojo, rarity: C}
  - {number: 1050, code: BT01/050EN, name_id: wyvern_strike_jarran, rarity: C}
  - {number: 1051, code: BT01/051EN, name_id: dragon_dancer_monica, rarity: C}
  - {number: 1052, code: BT01/052EN, name_id: lizard_soldier_ganlu, rarity: C}
  - {number: 1053, code: BT01/053EN, name_id: dragon_monk_genjo, rarity: C}
  - {number: 1054, code: BT01/054EN, name_id: oracle_guardian_gemini, rarity: C}
  - {number: 1055, code: BT01/055EN, name_id: weather_girl_milk, rarity: C}
  - {number: 1056, code: BT01/056EN, name_id: oracle_guardian_nike, rarity: C}
  - {number: 1057, code: BT01/057EN, name_id: dream_eater, rarity: C}
  - {number: 1058, code: BT01/058EN, name_id: miracle_kid, rarity: C}
  - {number: 1059, code: BT01/059EN, name_id: hungry_dumpty, rarity: C}
  - {number: 1060, code: BT01/060EN, name_id: tough_boy, rarity: C}
  - {number: 1061, code: BT01/061EN, name_id: screamin_and_dancin_announcer_shout, rarity: C}
  - {number: 1062, code: BT01/062EN, name_id: clay_doll_mechanic, rarity: C}
  - {number: 1063, code: BT01/063EN, name_id: shining_lady, rarity: C}
  - {number: 1064, code: BT01/064EN, name_id: lucky_girl, rarity: C}
  - {number: 1065, code: BT01/065EN, name_id: ring_girl_clara, rarity: C}
  - {number: 1066, code: BT01/066EN, name_id: sonic_noa, rarity: C}
  - {number: 1067, code: BT01/067EN, name_id: ironclad_dragon_shieldon, rarity: C}
  - {number: 1068, code: BT01/068EN, name_id: stealth_beast_chigasumi, rarity: C}
  - {number: 1069, code: BT01/069EN, name_id: stealth_dragon_dreadmaster, rarity: C}
  - {number: 1070, code: BT01/070EN, name_id: stealth_beast_hagakure, rarity: C}
  - {number: 1071, code: BT01/071EN, name_id: blue_dust, rarity: C}
  - {number: 1072, code: BT01/072EN, name_id: nightmare_baby, rarity: C}
  - {number: 1073, code: BT01/073EN, name_id: rock_the_wall, rarity: C}
  - {number: 1074, code: BT01/074EN, name_id: highspeed_brakki, rarity: C}
  - {number: 1075, code: BT01/075EN, name_id: wonder_boy, rarity: C}
  - {number: 1076, code: BT01/076EN, name_id: redshoe_milly, rarity: C}
  - {number: 1077, code: BT01/077EN, name_id: dandy_guy_romario, rarity: C}
  - {number: 1078, code: BT01/078EN, name_id: guiding_zombie, rarity: C}
  - {number: 1079, code: BT01/079EN, name_id: karma_queen, rarity: C}
  - {number: 1080, code: BT01/080EN, name_id: madame_mirage, rarity: C}
  - {number: 1901, code: BT01/S01EN, name_id: king_of_knights_alfred, rarity: SP, parallel_of: BT01/001EN}
  - {number: 1902, code: BT01/S02EN, name_id: blaster_blade, rarity: SP, parallel_of: BT01/002EN}
  - {number: 1903, code: BT01/S03EN, name_id: barcgal, rarity: SP, parallel_of: BT01/003EN}
  - {number: 1904, code: BT01/S04EN, name_id: dragonic_overlord, rarity: SP, parallel_of: BT01/004EN}
  - {number: 1905, code: BT01/S05EN, name_id: ceo_amaterasu, rarity: SP, parallel_of: BT01/006EN}
  - {number: 1906, code: BT01/S06EN, name_id: battle_sister_cocoa, rarity: SP, parallel_of: BT01/007EN}
  - {number: 1907, code: BT01/S07EN, name_id: asura_kaiser, rarity: SP, parallel_of: BT01/008EN}
  - {number: 1908, code: BT01/S08EN, name_id: solitary_knight_gancelot, rarity: SP, parallel_of: BT01/010EN}
  - {number: 1909, code: BT01/S09EN, name_id: vortex_dragon, rarity: SP, parallel_of: BT01/013EN}
  - {number: 1910, code: BT01/S10EN, name_id: maiden_of_libra, rarity: SP, parallel_of: BT01/017EN}
  - {number: 1911, code: BT01/S11EN, name_id: lozenge_magus, rarity: SP, parallel_of: BT01/027EN}
  - {number: 1912, code: BT01/S12EN, name_id: battleraizer, rarity: SP, parallel_of: BT01/032EN}
