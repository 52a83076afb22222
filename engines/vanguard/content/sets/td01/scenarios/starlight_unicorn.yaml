# Starlight Unicorn
schema: 1
scenarios:
  - name: Called, it gives another unit of its clan 2000 for the turn
    given:
      a: {front_left: covenant_knight_randolf, front_right: embodiment_of_armor_bahr, hand: [starlight_unicorn]}
    play:
      - call: {card: starlight_unicorn, to: back_left}
      - expect: {a: {candidates: [knight_of_silence_gallatin, covenant_knight_randolf]}}
      - choose: [covenant_knight_randolf]
      - expect: {a: {power: {front_left: 10000, vanguard: 10000}}}
      - end_turn
      - expect: {a: {power: {front_left: 8000}}}

  - name: Another Unicorn can take the bonus
    given:
      a: {vanguard: dragon_knight_nehalem, front_left: starlight_unicorn, hand: [starlight_unicorn]}
    play:
      - call: {card: starlight_unicorn, to: back_left}
      - expect: {a: {power: {front_left: 8000, back_left: 6000}}}

  - name: With no other unit of its clan, nobody gains
    given:
      a: {vanguard: dragon_knight_nehalem, hand: [starlight_unicorn]}
    play:
      - call: {card: starlight_unicorn, to: back_left}
      - expect: {a: {power: {vanguard: 10000, back_left: 6000}}}

  - name: Ridden, it does nothing
    given:
      phase: ride
      a: {vanguard: stardust_trumpeter, front_left: little_sage_marron, hand: [starlight_unicorn]}
    play:
      - ride: starlight_unicorn
      - expect: {resolved: [], a: {power: {front_left: 8000}}}
