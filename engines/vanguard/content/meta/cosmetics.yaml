# The client has the picture or the sound for each id.
schema: 1

cosmetics:
  back_master: {slot: card_back, name: {en: Master, ru: Мастер}}
  back_veteran: {slot: card_back, name: {en: Worn Leather, ru: Потёртая кожа}}
  back_archive: {slot: card_back, name: {en: Archive, ru: Архив}}
  avatar_squire: {slot: avatar, name: {en: Squire, ru: Оруженосец}}
  avatar_whelp: {slot: avatar, name: {en: Whelp, ru: Дракончик}}
  avatar_smith: {slot: avatar, name: {en: Smith, ru: Кузнец}}
  frame_bronze: {slot: frame, name: {en: Bronze Frame, ru: Бронзовая рамка}}
  frame_silver: {slot: frame, name: {en: Silver Frame, ru: Серебряная рамка}}
  frame_gold: {slot: frame, name: {en: Golden Frame, ru: Золотая рамка}}
  emotes_cheerful: {slot: emotes, name: {en: Cheerful, ru: Весёлые}}
  emotes_stoic: {slot: emotes, name: {en: Stoic, ru: Невозмутимые}}
  field_aurora: {slot: field_effect, name: {en: Aurora, ru: Северное сияние}}
  field_embers: {slot: field_effect, name: {en: Embers, ru: Угольки}}
  title_master: {slot: title, name: {en: Master, ru: Мастер}}
  title_legend: {slot: title, name: {en: Legend, ru: Легенда}}
  title_untouched: {slot: title, name: {en: The Untouched, ru: Неприкасаемый}}
  title_drafter: {slot: title, name: {en: Improviser, ru: Импровизатор}}
  sounds_chimes: {slot: sounds, name: {en: Chimes, ru: Колокольчики}}
  sounds_drums: {slot: sounds, name: {en: War Drums, ru: Боевые барабаны}}
  back_prism: {slot: card_back, name: {en: Prism, ru: Призма}}
