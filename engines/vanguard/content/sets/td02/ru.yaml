# These names are model-written, and are no official translation.
schema: 1

cards:
  dragon_monk_goku: Драконий монах Гоку
  demonic_dragon_berserker_yaksha: Демонический дракон-берсерк Якша
  berserk_dragon: Неистовый дракон
  flame_of_hope_aermo: Пламя надежды Аэрмо
  demonic_dragon_madonna_joka: Демоническая дева-дракон Дзёка
  lizard_runner_undeux: Ящер-бегун Андё
  demonic_dragon_mage_rakshasa: Демонический дракон-маг Ракшаса
