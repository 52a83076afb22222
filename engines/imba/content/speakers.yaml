schema: 1

speakers:
  raven: {en: Raven, ru: Ворон}
  shadow: {en: Shadow, ru: Тень}
  nature: {en: Nature, ru: Природа}
  world: {en: World, ru: Мир}
  wizard: {en: Wizard, ru: Волшебник}
