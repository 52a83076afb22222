schema: 1

# From level 0. `slots` are per core, `adds` opens the laws of a rarity, and the trial leads to the next level.
levels:
  - {slots: 0, bridges: 0, trial: {stats: [], mark: 0}}
  - {slots: 1, bridges: 1, adds: common, trial: {stats: [power], mark: 150}}
  - {slots: 2, bridges: 1, trial: {stats: [guard, vitality], mark: 150}}
  - {slots: 2, bridges: 2, adds: rare, trial: {stats: [speed, focus], mark: 205}}
  - {slots: 3, bridges: 2, trial: {stats: [power, vitality, luck], mark: 180}}
  - {slots: 3, bridges: 3, trial: {stats: [guard, speed, focus], mark: 185}}
  - {slots: 4, bridges: 3, trial: {stats: [power, guard, vitality, speed], mark: 170}}
  - {slots: 4, bridges: 3, adds: epic, trial: {stats: [power, vitality, focus], mark: 245}}
  - {slots: 5, bridges: 3, trial: {stats: [guard, vitality, speed, focus, luck], mark: 190}}
  - {slots: 5, bridges: 3, trial: {stats: [power, guard, vitality, speed, focus, luck], mark: 175}}
  - {slots: 5, bridges: 3}

# A bridge within one school raises each positive effect of both laws by this share of itself, rounded down.
resonance:
  name: {en: Resonance, ru: Резонанс}
  percent: 50

# Any other bridge adds points to the stat of its Fantasy law's school, and percent to that of its Real law's.
fusion:
  name: {en: Fusion, ru: Слияние}
  points: 12
  percent: 9

# These pairs of schools give more.
named_fusions:
  - {real: force, fantasy: motion, fusion: {name: {en: Comet, ru: Комета}, points: 18, percent: 14}}
  - {real: matter, fantasy: life, fusion: {name: {en: Golem, ru: Голем}, points: 18, percent: 14}}
  - {real: life, fantasy: chance, fusion: {name: {en: Mutation, ru: Мутация}, points: 18, percent: 14}}
  - {real: motion, fantasy: light, fusion: {name: {en: Mirage, ru: Мираж}, points: 18, percent: 14}}
  - {real: light, fantasy: force, fusion: {name: {en: Sunlance, ru: Солнечное копьё}, points: 18, percent: 14}}
  - {real: chance, fantasy: matter, fusion: {name: {en: Talisman, ru: Талисман}, points: 18, percent: 14}}

# The artifact adds this to every stat, for each bridge.
world_law:
  name: {en: Concord, ru: Согласие}
  percent: 2
