# These names are model-written, and are no official translation.
schema: 1

cards:
  crimson_butterfly_brigitte: Багряная бабочка Бригитта
  knight_of_conviction_bors: Рыцарь убеждений Борс
  knight_of_the_harp_tristan: Рыцарь арфы Тристан
  starlight_unicorn: Звёздный единорог
  knight_of_rose_morgana: Рыцарь розы Моргана
  stardust_trumpeter: Трубачка звёздной пыли
  bringer_of_good_luck_epona: Вестница удачи Эпона
