# For a Draft Run, whose pool is too small and too mixed for a fixed number of triggers.
schema: 1
name: {en: Draft, ru: Драфт}

deck:
  size: 50
  copies_max: 8
  heals_max: 4
  sentinels_max: 4

rules:
  damage_face: official

legality: []
