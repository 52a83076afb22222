# Classic, except that damage arrives face down and Counter Blast turns it up.
schema: 1
name: {en: Concealed Damage, ru: Скрытый урон}

deck:
  size: 50
  copies_max: 4
  triggers: 16
  heals_max: 4
  sentinels_max: 4

rules:
  damage_face: concealed

legality: []
