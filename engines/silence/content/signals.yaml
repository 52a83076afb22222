# No client is ever sent a signal's id or truth, or a fact's kind, key, supports or explains.
schema: 1
signals:
  - id: m1
    role: main
    truth: glint
    minutes: 5
    facts:
      - tool: grid
        kind: neutral
        locates: true
        supports: [glint, launch]
        text:
          en: A single white flash on the far side of the border, over the chain of frozen lakes.
          ru: Одиночная белая вспышка по ту сторону границы, над цепочкой замёрзших озёр.
      - tool: sun_angle
        kind: confirming
        key: true
        supports: [glint]
        explains: zoom
        text:
          en: >-
            The sun is below our horizon but not the satellite's. The flash lies exactly where ice would throw it
            back.
          ru: Для нас солнце за горизонтом, для спутника нет. Вспышка лежит точно там, где лёд должен его отразить.
      - tool: zoom
        kind: misleading
        supports: [launch]
        conflicts: [heat_curve, altitude]
        text:
          en: Under magnification the point has a short tail, pointing upwards, like the start of a plume.
          ru: При увеличении у точки виден короткий хвост, направленный вверх, похожий на начало факела.
      - tool: heat_curve
        kind: confirming
        key: true
        supports: [glint]
        curve: [1, 1, 9, 2, 1, 1, 1, 1]
        text:
          en: One spike, under a second long. Afterwards the spot is as cold as everything round it.
          ru: Один всплеск, короче секунды. После него пятно такое же холодное, как всё вокруг.
      - tool: palette
        kind: neutral
        supports: [glint, meteor]
        text:
          en: High, thin cloud over the whole district. There is no warm ground beneath it.
          ru: Над всем районом высокая тонкая облачность. Тёплой земли под ней нет.
      - tool: altitude
        kind: confirming
        key: true
        supports: [glint, explosion]
        text:
          en: Six sweeps, from the ground up to three hundred kilometres. Nothing is climbing.
          ru: Шесть оборотов луча, от земли до трёхсот километров. Ничто не набирает высоту.
      - tool: teletype
        kind: confirming
        supports: [glint]
        text:
          en: "Weather for the border: minus twenty-four, the wind has swept the lakes bare, ice crystals aloft."
          ru: "Сводка по приграничью: минус двадцать четыре, ветер сдул с озёр снег, на высоте ледяные кристаллы."
      - tool: archive
        kind: contradicting
        supports: [launch]
        text:
          en: An Astrean silo field is listed thirty kilometres from the flash. It was last active two years ago.
          ru: >-
            В тридцати километрах от вспышки числится астрейский позиционный район. Последняя активность два года
            назад.

  - id: m2
    role: main
    truth: explosion
    minutes: 5
    facts:
      - tool: grid
        kind: neutral
        locates: true
        supports: [explosion, launch]
        text:
          en: An orange flash on our side, twelve kilometres from the border, where the gas main crosses the river.
          ru: >-
            Оранжевая вспышка на нашей стороне, в двенадцати километрах от границы, где газопровод пересекает реку.
      - tool: contrast
        kind: confirming
        supports: [explosion]
        text:
          en: Black smoke is spreading low and leaning with the wind. The foot of the column does not move.
          ru: Чёрный дым стелется низко и клонится по ветру. Основание столба стоит на месте.
      - tool: heat_curve
        kind: confirming
        key: true
        supports: [explosion]
        curve: [1, 8, 9, 9, 9, 7, 6, 4]
        text:
          en: The curve reaches a plateau in four seconds, holds, and begins slowly to sag.
          ru: Кривая за четыре секунды выходит на плато, держится и начинает медленно проседать.
      - tool: scale
        kind: misleading
        supports: [launch]
        conflicts: [heat_curve, seismograph]
        text:
          en: The core is at nearly two thousand degrees, which the table gives for a first-stage engine.
          ru: В ядре почти две тысячи градусов. По таблице это двигатель первой ступени.
      - tool: map
        kind: contradicting
        supports: [drone, launch]
        conflicts: [velocity]
        text:
          en: A faint mark appears over the fire a few seconds after the flash.
          ru: Через несколько секунд после вспышки над пожаром появляется слабая отметка.
      - tool: velocity
        kind: neutral
        supports: [explosion]
        explains: map
        text:
          en: >-
            The mark drifts at the speed of the wind and is falling apart: roofing iron. Nothing flew in beforehand.
          ru: "Отметка дрейфует со скоростью ветра и распадается: кровельное железо. До вспышки ничего не прилетало."
      - tool: seismograph
        kind: confirming
        key: true
        supports: [explosion]
        text:
          en: One sharp shock at the surface and two weaker ones after it, as tanks go up in turn.
          ru: "Один резкий поверхностный толчок и следом два слабее: ёмкости рвутся по очереди."
      - tool: radio
        kind: confirming
        key: true
        supports: [explosion]
        text:
          en: >-
            A woman at Compressor Station 8 is calling the district on the open channel, and reading out the names
            of the night shift.
          ru: Женщина с восьмой компрессорной открытым текстом вызывает район и перечисляет фамилии ночной смены.

  - id: m3
    role: main
    truth: drone
    minutes: 5
    facts:
      - tool: map
        kind: neutral
        locates: true
        supports: [drone, launch]
        text:
          en: A small mark has crossed the border along a river valley and is heading inland.
          ru: Малая отметка пересекла границу по речной долине и идёт вглубь территории.
      - tool: velocity
        kind: confirming
        key: true
        supports: [drone]
        explains: time_to_target
        text:
          en: A hundred and forty kilometres an hour. Into the wind it slows to a hundred and ten.
          ru: Сто сорок километров в час. Против ветра скорость падает до ста десяти.
      - tool: altitude
        kind: confirming
        supports: [drone, launch]
        text:
          en: It keeps two hundred metres above the ground and follows every bend of the bank.
          ru: Держится в двухстах метрах над землёй и повторяет каждый изгиб берега.
      - tool: time_to_target
        kind: misleading
        supports: [launch]
        conflicts: [velocity, radio]
        text:
          en: >-
            The computer has classed it as a cruise missile and promises that it will reach the dam in six minutes.
          ru: Вычислитель отнёс цель к крылатым ракетам и обещает её у плотины через шесть минут.
      - tool: thermal_zoom
        kind: confirming
        key: true
        supports: [drone]
        text:
          en: A speck no warmer than a motorcycle. There is no jet behind it.
          ru: Точка не теплее мотоцикла. Реактивной струи за ней нет.
      - tool: zoom
        kind: neutral
        supports: [drone, unknown]
        text:
          en: Two pixels, now and then three. Against the snow they seem to have long, straight wings.
          ru: Два пикселя, иногда три. На фоне снега угадываются длинные прямые крылья.
      - tool: radio
        kind: confirming
        key: true
        supports: [drone]
        text:
          en: >-
            A border patrol reports that something went over them buzzing like a chainsaw, and asks whether to
            shoot.
          ru: >-
            Пограничный наряд докладывает, что над ними прошло что-то с треском бензопилы, и спрашивает, стрелять
            ли.
      - tool: archive
        kind: contradicting
        supports: [training]
        text:
          en: Our own target aircraft used this valley last winter. No flight is notified for tonight.
          ru: Прошлой зимой по этой долине гоняли наши самолёты-мишени. На сегодня заявки нет.

  - id: m4
    role: main
    truth: malfunction
    minutes: 6
    if_right: [adrian +1, belova +1]
    facts:
      - tool: grid
        kind: neutral
        locates: true
        supports: [launch, malfunction]
        text:
          en: A brilliant flash at the very centre of an Astrean silo field, just as in the training album.
          ru: Яркая вспышка точно в центре астрейского позиционного района, совсем как в учебном альбоме.
      - tool: frame_step
        kind: confirming
        key: true
        supports: [malfunction]
        text:
          en: Frames 212, 236 and 260 are the same frame. The same rag of cloud jumps back to where it was.
          ru: Кадры 212, 236 и 260 совпадают полностью. Один и тот же клок облака прыгает на прежнее место.
        do: [gain ghost_frames]
      - tool: sun_angle
        kind: confirming
        supports: [malfunction]
        text:
          en: The trail casts a shadow to the north-east. For that it would have to be a summer afternoon.
          ru: След отбрасывает тень на северо-восток. Для этого должен стоять летний день.
      - tool: heat_curve
        kind: misleading
        supports: [launch]
        conflicts: [periscope, frame_step]
        curve: [1, 3, 6, 8, 9, 9, 9, 9]
        text:
          en: A fast rise and a steady plume. Every point lies on the reference curve for a heavy missile.
          ru: Быстрый рост и устойчивый факел. Каждая точка ложится на эталонную кривую тяжёлой ракеты.
      - tool: velocity
        kind: misleading
        supports: [launch]
        conflicts: [periscope]
        text:
          en: Seven kilometres a second at burnout, and it is leaving the atmosphere on time.
          ru: Семь километров в секунду в конце разгона, атмосферу покидает по расписанию.
      - tool: telemetry
        kind: confirming
        key: true
        supports: [malfunction]
        explains: velocity
        text:
          en: The track has no jitter at all. Even a mountain trembles on this radar.
          ru: У трассы нет никакого дрожания. На этом радаре дрожит даже гора.
      - tool: archive
        kind: confirming
        key: true
        supports: [malfunction]
        explains: heat_curve
        text:
          en: The heat curve is that of an Astrean test in July 1983, down to a scratch on the recording.
          ru: Тепловая кривая повторяет астрейское испытание июля 1983 года, вплоть до царапины на записи.
      - tool: periscope
        kind: contradicting
        supports: [malfunction, glint]
        text:
          en: The sky in that direction is clear and black. A plume of that size would be lighting up the fence.
          ru: Небо в той стороне чистое и чёрное. Факел такой силы освещал бы ограду.

  - id: m5
    role: main
    truth: launch
    minutes: 5
    facts:
      - tool: grid
        kind: neutral
        locates: true
        supports: [launch, explosion]
        text:
          en: A flash under cloud in the forest right on the border. At this scale it could be on either side.
          ru: Вспышка под облаками, в лесу у самой границы. В таком масштабе сторону не определить.
      - tool: frame_step
        kind: confirming
        supports: [launch]
        text:
          en: Every frame differs from the last. The trail rises, and the wind is already bending it.
          ru: Каждый кадр отличается от предыдущего. След растёт вверх, и ветер его уже изгибает.
      - tool: heat_curve
        kind: confirming
        key: true
        supports: [launch]
        curve: [1, 4, 7, 9, 8, 5, 8, 9]
        text:
          en: >-
            A fast rise, a dip as the stage separates, a steady plume again. One engine is burning a little rough.
          ru: >-
            Быстрый рост, провал на отделении ступени, снова устойчивый факел. Один двигатель работает чуть неровно.
      - tool: map
        kind: misleading
        supports: [launch, malfunction]
        conflicts: [telemetry]
        text:
          en: >-
            Forty marks in perfect ranks, labelled as an Astrean salvo. Thirty-nine of them copy each twitch of the
            first.
          ru: >-
            Сорок отметок ровным строем, с пометкой «астрейский залп». Тридцать девять повторяют каждое вздрагивание
            первой.
      - tool: velocity
        kind: confirming
        supports: [launch]
        text:
          en: Close to seven kilometres a second on a steep, lofted arc. The reading will not keep still.
          ru: Около семи километров в секунду, по крутой навесной дуге. Показание не стоит на месте.
      - tool: telemetry
        kind: confirming
        key: true
        supports: [launch]
        explains: map
        text:
          en: Only one object is transmitting, and it does so in our format. Every packet begins with 4417-B.
          ru: Передаёт только один объект, и передаёт в нашем формате. Каждая посылка начинается с «4417-Б».
        do: [set read_telemetry]
      - tool: archive
        kind: confirming
        supports: [launch]
        text:
          en: >-
            Item 4417-B is a missile of the Federation, from test silo 6. It was certified as scrapped in November.
          ru: "Изделие 4417-Б: ракета Федерации, испытательная шахта № 6. По акту утилизирована в ноябре."
        if: [read_telemetry]
        do: [gain missile_serial]
      - tool: periscope
        kind: confirming
        key: true
        supports: [launch]
        text:
          en: A small yellow star is climbing out of the forest. You can see it with your own eye.
          ru: Из-за леса поднимается маленькая жёлтая звезда. Вы видите её собственным глазом.

  - id: s1
    role: short
    truth: meteor
    minutes: 6
    facts:
      - tool: grid
        kind: neutral
        locates: true
        supports: [meteor, launch]
        text:
          en: A greenish streak, forty kilometres long, brighter at its lower end.
          ru: Зеленоватый штрих длиной сорок километров, ярче у нижнего конца.
      - tool: velocity
        kind: confirming
        key: true
        supports: [meteor]
        text:
          en: It comes in at nineteen kilometres a second and slows all the way down. Nothing built flies so fast.
          ru: Входит на девятнадцати километрах в секунду и всю дорогу тормозит. Ничто рукотворное так не летает.
      - tool: archive
        kind: confirming
        key: true
        supports: [meteor]
        explains: scale
        text:
          en: A minor shower peaks on this night every February, from just that part of the sky.
          ru: Каждый февраль на эту ночь приходится максимум малого потока, как раз из этой части неба.
      - tool: scale
        kind: misleading
        supports: [launch]
        conflicts: [velocity]
        text:
          en: For a moment its head is as hot as a warhead entering the air.
          ru: На мгновение голова раскаляется, как боевой блок при входе в атмосферу.

  - id: s2
    role: short
    truth: meteor
    minutes: 6
    facts:
      - tool: map
        kind: neutral
        locates: true
        supports: [meteor, launch]
        text:
          en: One mark turns into five, high over the tundra, like a bus releasing its warheads.
          ru: Высоко над тундрой одна отметка превращается в пять, как при разведении боевых блоков.
      - tool: altitude
        kind: confirming
        key: true
        supports: [meteor]
        text:
          en: All five descend, lose speed and vanish at thirty kilometres. None was ever seen going up.
          ru: Все пять снижаются, теряют скорость и пропадают на тридцати километрах. Подъёма никто не видел.
      - tool: heat_curve
        kind: confirming
        key: true
        supports: [meteor]
        curve: [0, 3, 8, 5, 7, 3, 1, 0]
        text:
          en: Two brief flares as it breaks up, then a fading to nothing.
          ru: Две короткие вспышки при дроблении, затем угасание до нуля.
      - tool: radio
        kind: neutral
        supports: [meteor, explosion]
        text:
          en: A reindeer herder is telling the weather station that the sky cracked and the dogs have hidden.
          ru: Оленевод сообщает метеостанции, что небо треснуло и собаки попрятались.

  - id: s3
    role: short
    truth: training
    minutes: 6
    facts:
      - tool: grid
        kind: neutral
        locates: true
        supports: [training, launch]
        text:
          en: A flash and a rising trail on our northern coast, among buildings with cleared roads.
          ru: Вспышка и восходящий след на нашем северном побережье, среди построек с расчищенными дорогами.
      - tool: heat_curve
        kind: contradicting
        supports: [launch, training]
        curve: [1, 4, 7, 9, 9, 9, 8, 8]
        text:
          en: A true plume, fast and steady. Whatever this is, it is a rocket.
          ru: Настоящий факел, быстрый и устойчивый. Что бы это ни было, это ракета.
      - tool: time_to_target
        kind: confirming
        key: true
        supports: [training]
        text:
          en: The point of fall is on the eastern test range, within a kilometre of the marker post.
          ru: Точка падения на восточном полигоне, в километре от прицельного кола.
      - tool: teletype
        kind: confirming
        key: true
        supports: [training]
        text:
          en: "Notice 88, sent yesterday and filed under the canteen menu: one practice firing, tonight, inert head."
          ru: >-
            Оповещение № 88, вчерашнее, подколото под меню столовой: один учебный пуск, этой ночью, головная часть
            инертная.

  - id: s4
    role: short
    truth: training
    minutes: 6
    facts:
      - tool: map
        kind: neutral
        locates: true
        supports: [launch, training]
        text:
          en: A track rises straight out of the sea, in Astrean waters.
          ru: Трасса поднимается прямо из моря, в астрейских водах.
      - tool: velocity
        kind: confirming
        key: true
        supports: [training]
        text:
          en: It is accelerating away from us, towards the atoll that they have been shelling for twenty years.
          ru: Разгоняется от нас, в сторону атолла, по которому они стреляют двадцать лет.
      - tool: radio
        kind: confirming
        key: true
        supports: [training]
        text:
          en: Their coastguard has been warning fishermen out of that square since Monday, in three languages.
          ru: Их береговая охрана с понедельника на трёх языках выгоняет рыбаков из этого квадрата.
      - tool: palette
        kind: misleading
        supports: [launch]
        conflicts: [velocity]
        text:
          en: The warm wake seems to lean our way. The satellite is seeing it from very low down.
          ru: Тёплый след как будто клонится в нашу сторону. Спутник видит его под очень острым углом.

  - id: s5
    role: short
    truth: unknown
    minutes: 6
    facts:
      - tool: map
        kind: neutral
        locates: true
        supports: [unknown, drone]
        text:
          en: A mark shows for two sweeps, is gone for three, and comes back in the same place.
          ru: Отметка видна два оборота, три оборота её нет, потом она возвращается на то же место.
      - tool: cross_section
        kind: confirming
        key: true
        supports: [unknown]
        text:
          en: It is the size of a goose, then of a barge, then of a goose.
          ru: Размером она то с гуся, то с баржу, то опять с гуся.
      - tool: archive
        kind: confirming
        key: true
        supports: [unknown]
        text:
          en: >-
            Twenty years of signatures, and no match. The nearest is a card on which someone has written "ask
            Fedotov".
          ru: Сигнатуры за двадцать лет, совпадений нет. Ближе всего карточка с надписью «спросить у Федотова».
      - tool: contrast
        kind: neutral
        supports: [unknown, glint]
        text:
          en: Solid cloud. At full contrast there is a paler patch in it, or there is not.
          ru: Сплошная облачность. На полном контрасте в ней есть пятно посветлее, а может, и нет.

  - id: s6
    role: short
    truth: unknown
    minutes: 6
    facts:
      - tool: grid
        kind: neutral
        locates: true
        supports: [unknown, explosion]
        text:
          en: Cloud over the marshes is lit from beneath for eleven seconds. Nobody lives there.
          ru: Облака над болотами одиннадцать секунд подсвечены снизу. Там никто не живёт.
      - tool: palette
        kind: confirming
        key: true
        supports: [unknown]
        text:
          en: Only noise, in every palette. The light seems to have had no heat.
          ru: Во всех палитрах один шум. Похоже, у этого света не было тепла.
      - tool: seismograph
        kind: confirming
        key: true
        supports: [unknown, glint]
        text:
          en: The pen draws a straight line. Nothing fell there and nothing burst.
          ru: Перо ведёт прямую. Там ничего не падало и не рвалось.
      - tool: radio
        kind: misleading
        supports: [explosion]
        conflicts: [seismograph]
        text:
          en: A lorry driver swears that he heard a bang. He also swears that he is sober.
          ru: Шофёр лесовоза клянётся, что слышал хлопок. Ещё он клянётся, что трезв.

  - id: s7
    role: short
    truth: glint
    minutes: 6
    facts:
      - tool: grid
        kind: neutral
        locates: true
        supports: [glint, launch]
        text:
          en: Three flashes in a row, evenly spaced, like a battery firing.
          ru: Три вспышки подряд, через равные промежутки, как стрельба батареи.
      - tool: sun_angle
        kind: confirming
        key: true
        supports: [glint]
        text:
          en: All three lie on the line of reflection and move with the satellite, not with the ground.
          ru: Все три лежат на линии отражения и смещаются вместе со спутником, а не с землёй.
      - tool: heat_curve
        kind: confirming
        key: true
        supports: [glint]
        curve: [1, 8, 1, 8, 1, 8, 1, 1]
        text:
          en: Three needles, with no warmth left between them or after.
          ru: Три иглы, без остаточного тепла между ними и после.
      - tool: archive
        kind: neutral
        supports: [glint]
        text:
          en: An Astrean state farm built three rows of glasshouses here. They grow cucumbers.
          ru: Астрейское хозяйство построило здесь три ряда теплиц. Выращивают огурцы.

  - id: s8
    role: short
    truth: glint
    minutes: 6
    facts:
      - tool: grid
        kind: neutral
        locates: true
        supports: [glint, meteor]
        text:
          en: A bright point slides along the edge of the Earth and goes out.
          ru: Яркая точка скользит по краю земного диска и гаснет.
      - tool: contrast
        kind: misleading
        supports: [launch]
        conflicts: [teletype]
        text:
          en: Turn up the contrast and a whole column stands under the point, reaching to the ground.
          ru: Если поднять контраст, под точкой встаёт целый столб, до самой земли.
      - tool: teletype
        kind: confirming
        key: true
        supports: [glint]
        explains: contrast
        text:
          en: The polar station reports mother-of-pearl clouds at twenty-five kilometres, and pillars of light.
          ru: Полярная станция отмечает перламутровые облака на двадцати пяти километрах и световые столбы.
      - tool: thermal_zoom
        kind: confirming
        key: true
        supports: [glint]
        text:
          en: At the place of the flash it is minus eighty, as it was before.
          ru: На месте вспышки минус восемьдесят, как и было до неё.

  - id: s9
    role: short
    truth: malfunction
    minutes: 6
    facts:
      - tool: map
        kind: neutral
        locates: true
        supports: [malfunction, launch]
        text:
          en: A track appears already at full height, with no beginning, and heads for the capital.
          ru: Трасса возникает сразу на полной высоте, без начала, и идёт на столицу.
      - tool: telemetry
        kind: confirming
        key: true
        supports: [malfunction]
        text:
          en: Its coordinates grow by exactly one each sweep. It is a counter, not a flight.
          ru: Её координаты с каждым оборотом растут ровно на единицу. Это счётчик, а не полёт.
      - tool: periscope
        kind: confirming
        key: true
        supports: [malfunction]
        text:
          en: It ought to be passing right overhead. There are stars, and a man knocking ice off our antenna.
          ru: Сейчас она должна проходить прямо над нами. Видны звёзды и солдат, скалывающий лёд с нашей антенны.
      - tool: time_to_target
        kind: misleading
        supports: [launch]
        conflicts: [periscope]
        text:
          en: Nine minutes to the target. Half a minute later it is still nine.
          ru: До цели девять минут. Через полминуты по-прежнему девять.

  - id: s10
    role: short
    truth: malfunction
    minutes: 6
    facts:
      - tool: grid
        kind: neutral
        locates: true
        supports: [malfunction, explosion]
        text:
          en: A steady white point, perfectly square, in open country.
          ru: Ровная белая точка, совершенно квадратная, посреди чистого поля.
      - tool: pan
        kind: confirming
        key: true
        supports: [malfunction]
        text:
          en: When you move the picture, the point travels with it, over forest and lake alike.
          ru: Когда вы сдвигаете картинку, точка едет вместе с ней, по лесу и по озеру.
      - tool: scale
        kind: confirming
        key: true
        supports: [malfunction]
        text:
          en: The scale gives it 9,999 degrees. The snow next to it is not melting.
          ru: Шкала даёт ей 9999 градусов. Снег рядом не тает.
      - tool: teletype
        kind: neutral
        supports: [malfunction, unknown]
        text:
          en: The observatory warns of a solar storm, and of possible damage to equipment in orbit.
          ru: Обсерватория предупреждает о солнечной буре и возможных отказах аппаратуры на орбите.

  - id: s11
    role: short
    truth: explosion
    minutes: 6
    facts:
      - tool: grid
        kind: neutral
        locates: true
        supports: [explosion, launch]
        text:
          en: A dull flash and a ring of dust in Astrean hills, close to a railway spur.
          ru: Тусклая вспышка и кольцо пыли в астрейских холмах, у железнодорожной ветки.
      - tool: seismograph
        kind: confirming
        key: true
        supports: [explosion]
        text:
          en: Twelve small shocks, a tenth of a second apart. That is how a quarry face is blasted.
          ru: Двенадцать мелких толчков через десятую долю секунды. Так отпаливают уступ в карьере.
      - tool: heat_curve
        kind: confirming
        key: true
        supports: [explosion]
        curve: [1, 6, 6, 6, 4, 3, 2, 1]
        text:
          en: A low plateau and a quick decay. The warm cloud is settling back on the spot.
          ru: Невысокое плато и быстрый спад. Тёплое облако оседает на то же место.
      - tool: zoom
        kind: misleading
        supports: [launch]
        conflicts: [seismograph]
        text:
          en: There is a round hole in the ground, with a road leading up to it.
          ru: В земле круглое отверстие, и к нему подведена дорога.

  - id: s12
    role: short
    truth: drone
    minutes: 6
    facts:
      - tool: map
        kind: neutral
        locates: true
        supports: [drone, unknown]
        text:
          en: A faint mark is going up and down over the border strip, like someone mowing.
          ru: Слабая отметка ходит взад-вперёд над пограничной полосой, будто косит.
      - tool: altitude
        kind: confirming
        key: true
        supports: [drone]
        text:
          en: Ninety metres, at the speed of a country bus. It turns at the same two points each time.
          ru: >-
            Девяносто метров, скорость сельского автобуса. Разворачивается каждый раз в одних и тех же двух точках.
      - tool: radio
        kind: confirming
        key: true
        supports: [drone]
        text:
          en: The outpost says that the Astrean sewing machine is out again, counting elk.
          ru: Застава передаёт, что опять летает астрейская швейная машинка, лосей считает.
      - tool: palette
        kind: neutral
        supports: [drone, glint]
        text:
          en: One barely warm dot above, and a couple of dozen much warmer ones among the trees below.
          ru: Одна едва тёплая точка вверху и десятка два гораздо теплее внизу, среди деревьев.

  - id: p1
    role: practice
    truth: launch
    minutes: 6
    facts:
      - tool: grid
        kind: neutral
        locates: true
        supports: [launch, training]
        text:
          en: A flash at a silo field, and a trail that climbs through two layers of cloud.
          ru: Вспышка в позиционном районе и след, пробивающий два слоя облаков.
      - tool: heat_curve
        kind: confirming
        key: true
        supports: [launch]
        curve: [1, 3, 7, 9, 8, 9, 8, 9]
        text:
          en: The heat rises fast and stays, with the small unevenness of a real engine.
          ru: Тепло быстро растёт и держится, с мелкой неровностью настоящего двигателя.
      - tool: velocity
        kind: confirming
        key: true
        supports: [launch]
        text:
          en: Seven kilometres a second, out of the atmosphere and towards us. The track trembles.
          ru: Семь километров в секунду, за пределы атмосферы, в нашу сторону. Трасса дрожит.
      - tool: teletype
        kind: neutral
        supports: [launch, unknown]
        text:
          en: No test has been notified by anyone for this week.
          ru: На эту неделю никто никаких испытаний не заявлял.
