# Stealth Beast, Hagakure
schema: 1
scenarios:
  - name: As a guardian, it pays 1 to make the larger hand discard
    given:
      phase: battle
      a: {hand: [embodiment_of_armor_bahr, dragon_monk_gojo]}
      b: {vanguard: stealth_beast_chigasumi, hand: [stealth_beast_hagakure, sonic_noa], damage: 1}
    play:
      - attack: {with: vanguard}
      - guard: stealth_beast_hagakure
      - use: stealth_beast_hagakure
      - expect: {a: {asked: choose_cards}}
      - choose: [dragon_monk_gojo]
      - expect:
          a: {hand: [embodiment_of_armor_bahr], drop: [dragon_monk_gojo]}
          b: {spent_damage: 1, asked: guard}

  - name: It may decline
    given:
      phase: battle
      a: {hand: [embodiment_of_armor_bahr, dragon_monk_gojo]}
      b: {vanguard: stealth_beast_chigasumi, hand: [stealth_beast_hagakure, sonic_noa], damage: 1}
    play:
      - attack: {with: vanguard}
      - guard: stealth_beast_hagakure
      - decline: stealth_beast_hagakure
      - expect: {a: {hand: 2}, b: {damage: 1}}

  - name: It is not offered without unspent damage
    given:
      phase: battle
      a: {hand: [embodiment_of_armor_bahr, dragon_monk_gojo]}
      b: {vanguard: stealth_beast_chigasumi, hand: [stealth_beast_hagakure, sonic_noa], spent_damage: 1}
    play:
      - attack: {with: vanguard}
      - guard: stealth_beast_hagakure
      - expect: {resolved: [], b: {asked: guard}}

  - name: It is not offered with equal hands
    given:
      phase: battle
      a: {hand: [dragon_monk_gojo]}
      b: {vanguard: stealth_beast_chigasumi, hand: [stealth_beast_hagakure, sonic_noa], damage: 1}
    play:
      - attack: {with: vanguard}
      - guard: stealth_beast_hagakure
      - expect: {resolved: [], b: {asked: guard}}

  - name: It is not offered under a vanguard of another clan
    given:
      phase: battle
      a: {hand: [embodiment_of_armor_bahr, dragon_monk_gojo]}
      b: {vanguard: dragon_knight_nehalem, hand: [stealth_beast_hagakure, sonic_noa], damage: 1}
    play:
      - attack: {with: vanguard}
      - guard: stealth_beast_hagakure
      - expect: {resolved: [], b: {asked: guard}}

  - name: It is not offered as a rear-guard
    given:
      a: {vanguard: stealth_beast_chigasumi, hand: [stealth_beast_hagakure], damage: 1}
      b: {hand: 2}
    play:
      - call: {card: stealth_beast_hagakure, to: back_left}
      - expect: {resolved: [], a: {asked: main}}
