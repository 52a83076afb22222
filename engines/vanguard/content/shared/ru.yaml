# These names are model-written, and are no official translation.
schema: 1

clans:
  dark_irregulars: Тёмные Иррегуляры
  granblue: Гранблю
  kagero: Кагэро
  megacolony: Мегаколония
  nova_grappler: Нова Грэпплер
  nubatama: Нубатама
  oracle_think_tank: Совет Оракулов
  royal_paladin: Королевские Паладины
  spike_brothers: Братья Шипов
  tachikaze: Татикадзэ

races:
  alien: Пришелец
  angel: Ангел
  battleroid: Боевой робот
  demon: Демон
  dinodragon: Динодракон
  dragonman: Драконид
  elf: Эльф
  flame_dragon: Огненный дракон
  giant: Великан
  gillman: Рыболюд
  gnome: Гном
  goblin: Гоблин
  high_beast: Высший зверь
  human: Человек
  insect: Насекомое
  noble: Небожитель
  ogre: Огр
  salamander: Саламандра
  shadow_dragon: Теневой дракон
  succubus: Суккуб
  sylph: Сильф
  vampire: Вампир
  warbeast: Боевой зверь
  winged_dragon: Крылатый дракон
  workeroid: Рабочий робот
  zombie: Зомби

cards:
  blaster_blade: Бластер Блейд
  dragonic_overlord: Драконий Владыка
  solitary_knight_gancelot: Одинокий рыцарь Ганселот
  knight_of_silence_gallatin: Рыцарь безмолвия Галлатин
  dragon_knight_nehalem: Драконий рыцарь Нехалем
  wyvern_strike_tejas: Ударная виверна Теджас
  covenant_knight_randolf: Рыцарь завета Рэндольф
  little_sage_marron: Маленький мудрец Маррон
  wingal: Вингал
  weapons_dealer_govannon: Торговец оружием Гованнон
  flogal: Флогал
  yggdrasil_maiden_elaine: Дева Иггдрасиля Элейн
  embodiment_of_armor_bahr: Воплощение брони Бар
  dragon_monk_gojo: Драконий монах Годзё
  wyvern_strike_jarran: Ударная виверна Джарран
  dragon_dancer_monica: Драконья танцовщица Моника
  lizard_soldier_ganlu: Ящер-солдат Ганлу
  dragon_monk_genjo: Драконий монах Гэндзё
