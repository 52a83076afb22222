schema: 1

storylets:
  - id: scene_00
    cue: start
    mandatory: true
    order: 0
    learns: [curse]
    title: {en: "Scene 00", ru: "Сцена 00"}
    lines:
      - who: raven
        en: "There is no ground here and no sky, yet I have two feet and a great many feathers. Who counted them out for me?"
        ru: "Здесь нет ни земли, ни неба, а у меня две лапы и уйма перьев. Кто мне их отсчитал?"
      - who: shadow
        en: "The feathers are a curse. Before it you were me: anything at all, and nothing yet. I am the part that did not fit into the bird, and I have not let go."
        ru: "Перья — это заклятие. До него ты был мной: чем угодно и пока ничем. Я — то, что не поместилось в птицу, и я тебя не отпустила."
      - who: shadow
        en: "The seam between us was sewn in a hurry. It lets magic through, both ways. Say a thing exactly enough, and it will cross."
        ru: "Шов между нами клали наспех. Он пропускает магию, причём в обе стороны. Скажи что-нибудь достаточно точно — и оно перейдёт."
      - who: raven
        en: "Then I shall take the green road to the Wizard and have him unpick it. And on the way I shall learn to speak exactly."
        ru: "Тогда я пойду зелёной дорогой к Волшебнику: пусть распорет. А по пути научусь говорить точно."

  - id: the_road
    cue: {act: 1}
    mandatory: true
    order: 1
    title: {en: "Act I. The Road", ru: "Акт I. Дорога"}
    lines:
      - en: "The road is one flagstone long. A sign beside it reads: THERE IS NO MAGIC IN THIS WORLD. Each spell that holds together will lay the next stone."
        ru: "Длина дороги — одна плита. Рядом табличка: «В ЭТОМ МИРЕ МАГИИ НЕТ». Каждое заклинание, которое не рассыплется, положит следующую."

  - id: the_conflict
    cue: {act: 2}
    mandatory: true
    order: 1
    learns: [world_is_magic]
    title: {en: "Act II. The Conflict", ru: "Акт II. Конфликт"}
    lines:
      - en: "The fourth stone lands crooked, and the Raven sees its underside. It is covered in small, tidy handwriting. So is the underside of the grass. So is the rain."
        ru: "Четвёртая плита ложится криво, и Ворон видит её изнанку. Та исписана мелким опрятным почерком. Как и изнанка травы. Как и дождь."
      - who: wizard
        en: "Put that back. They are called laws of nature, and people sleep well on them."
        ru: "Положи как было. Это называется законами природы, и людям на них хорошо спится."
      - who: raven
        en: "They are spells. The whole World is the sum of spells that once held. So there are two of us at work here, and only one has been signing his."
        ru: "Это заклинания. Весь Мир — сумма заклинаний, которые когда-то устояли. Выходит, нас тут двое за работой, и только один подписывается."

  - id: the_living_world
    cue: {act: 3}
    mandatory: true
    order: 1
    learns: [world_is_alive]
    title: {en: "Act III. The Living World", ru: "Акт III. Живой Мир"}
    lines:
      - en: "Past the eighth stone the road is warm. It rises a little, and falls, and rises."
        ru: "За восьмой плитой дорога тёплая. Она чуть поднимается, опускается и поднимается снова."
      - who: nature
        en: "You have been building on someone's ribs. No wall of yours will ever stop me entirely. But you may choose where I come through, and lone words will no longer do: find those that want each other."
        ru: "Ты строил у кого-то на рёбрах. Ни одна твоя стена не удержит меня целиком. Но выбирать, где я пройду, можешь ты. И одиноких слов теперь мало: ищи те, что тянутся друг к другу."

  - id: the_threshold
    cue: {act: 4}
    mandatory: true
    order: 1
    title: {en: "Act IV. The Threshold", ru: "Акт IV. Порог"}
    lines:
      - en: "The castle turns out to be a gate with nothing behind it. Three green faces hang in the arch, one over another, and every misfortune on the road has their return address."
        ru: "Замок оказывается воротами, за которыми ничего нет. В арке, одно поверх другого, висят три зелёных лица, и у каждой дорожной беды — их обратный адрес."
      - who: wizard
        en: "Petitioners are not shown the arithmetic. State your wish and be amazed."
        ru: "Просителям расчётов не показывают. Назови желание и изумляйся."
      - who: shadow
        en: "He is only a surface. Use the whole phrase now, voice and seal and all. Each face gives way to its own kind of spell."
        ru: "Он всего лишь поверхность. Теперь говори полной фразой, с голосом и печатью. Каждое лицо уступает заклинаниям своего рода."

  - id: the_open_book
    cue: {act: 5}
    mandatory: true
    order: 3
    title: {en: "Act V. The Open Book", ru: "Акт V. Открытая книга"}
    lines:
      - en: "Behind the last face stands a desk with an account book on it. Nobody has sat there for a very long time. The latest pages are in claw marks."
        ru: "За последним лицом — конторка, на ней учётная книга. Здесь очень давно никто не сидел. Последние страницы исписаны когтем."
      - who: shadow
        en: "There is nobody left to ask. Read what you did on the way here: the ways out are written in it, and no others."
        ru: "Просить больше некого. Прочти, что ты делал по дороге: выходы записаны там, и других нет."

  - id: mask_of_force
    cue: {mask: force}
    mandatory: true
    order: 2
    title: {en: "The Mask of Force", ru: "Маска Силы"}
    lines:
      - who: wizard
        en: "I moved mountains!"
        ru: "Я двигал горы!"
      - en: "The mask splits. Inside is a lever, very long, and at its far end a great many small, tired things that did the pushing."
        ru: "Маска раскалывается. Внутри рычаг, очень длинный, а на дальнем его конце — множество маленьких усталых существ, которые и толкали."

  - id: mask_of_coherence
    cue: {mask: coherence}
    mandatory: true
    order: 2
    title: {en: "The Mask of Coherence", ru: "Маска Связности"}
    lines:
      - who: wizard
        en: "I have never once contradicted myself."
        ru: "Я ни разу себе не противоречил."
      - en: "The mask comes undone like knitting. It was all one thread, and the thread said: because I said so."
        ru: "Маска распускается, как вязанье. Вся она была из одной нити, и на нити значилось: «потому что я так сказал»."

  - id: mask_of_resonance
    cue: {mask: resonance}
    mandatory: true
    order: 2
    title: {en: "The Mask of Resonance", ru: "Маска Резонанса"}
    lines:
      - who: wizard
        en: "The whole World agrees with me. Listen!"
        ru: "Весь Мир со мной согласен. Послушай!"
      - en: "The mask rings and falls still. The agreement stops with it. Somewhere a frog tries out an opinion of its own."
        ru: "Маска звенит и затихает. Вместе с ней стихает и согласие. Где-то лягушка пробует на голос собственное мнение."
