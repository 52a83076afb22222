# The official rules, with every set and no bans.
schema: 1
name: {en: Classic, ru: Классика}

deck:
  size: 50
  copies_max: 4
  triggers: 16
  heals_max: 4
  sentinels_max: 4

rules:
  damage_face: official

legality: []
