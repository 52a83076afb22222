# These names are model-written, and are no official translation.
schema: 1

cards:
  king_of_knights_alfred: Король рыцарей Альфред
  barcgal: Баркгал
  embodiment_of_victory_aleph: Воплощение победы Алеф
  ceo_amaterasu: Гендиректор Аматэрасу
  battle_sister_cocoa: Боевая сестра Какао
  asura_kaiser: Асура Кайзер
  demon_slaying_knight_lohengrin: Рыцарь-демоноборец Лоэнгрин
  flash_shield_iseult: Сверкающий щит Изольда
  future_knight_llew: Будущий рыцарь Ллеу
  vortex_dragon: Вихревой дракон
  dragon_knight_aleph: Драконий рыцарь Алеф
  wyvern_guard_barri: Виверна-страж Барри
  lizard_soldier_conroe: Ящер-солдат Конро
  maiden_of_libra: Дева Весов
  battle_sister_mocha: Боевая сестра Мокко
  battle_sister_chocolat: Боевая сестра Шокола
  juggernaut_maximum: Джаггернаут Максимум
  embodiment_of_spear_tahr: Воплощение копья Тар
  oracle_guardian_apollon: Страж оракула Аполлон
  oracle_guardian_wiseman: Страж оракула Мудрец
  lozenge_magus: Чародейка ромба
  mr_invincible: Мистер Непобедимый
  brutal_jack: Свирепый Джек
  king_of_sword: Король мечей
  queen_of_heart: Королева червей
  battleraizer: Баттлрайзер
  tyrant_deathrex: Тиран Десрекс
  assault_dragon_blightops: Штурмовой дракон Блайтопс
  stealth_dragon_voidmaster: Дракон-ниндзя Мастер Пустоты
  demon_eater: Пожирательница демонов
  monster_frank: Монстр Франк
  commodore_blueblood: Коммодор Голубая Кровь
  hell_spider: Адский паук
  bloody_hercules: Кровавый Геркулес
  lake_maiden_lien: Дева озера Лиэн
  oracle_guardian_gemini: Страж оракула Джемини
  weather_girl_milk: Ведущая погоды Милк
  oracle_guardian_nike: Страж оракула Ника
  dream_eater: Пожиратель снов
  miracle_kid: Чудо-малыш
  hungry_dumpty: Голодный Болтай
  tough_boy: Крепкий парень
  screamin_and_dancin_announcer_shout: Поющий и пляшущий комментатор Шаут
  clay_doll_mechanic: Глиняный механик
  shining_lady: Сияющая леди
  lucky_girl: Везучая девчонка
  ring_girl_clara: Ринг-гёрл Клара
  sonic_noa: Соник Ноа
  ironclad_dragon_shieldon: Броненосный дракон Шилдон
  stealth_beast_chigasumi: Зверь-ниндзя Тигасуми
  stealth_dragon_dreadmaster: Дракон-ниндзя Мастер Ужаса
  stealth_beast_hagakure: Зверь-ниндзя Хагакурэ
  blue_dust: Синяя Пыль
  nightmare_baby: Дитя кошмара
  rock_the_wall: Рок-Стена
  highspeed_brakki: Скоростной Бракки
  wonder_boy: Чудо-парень
  redshoe_milly: Милли Красный Башмачок
  dandy_guy_romario: Щёголь Ромарио
  guiding_zombie: Зомби-проводник
  karma_queen: Королева кармы
  madame_mirage: Мадам Мираж
