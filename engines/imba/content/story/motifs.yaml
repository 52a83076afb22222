schema: 1

storylets:
  - id: counting_crumbs
    cue: {deed: mind}
    order: 50
    learns: [mind]
    title: {en: "Counting Crumbs", ru: "Счёт крошкам"}
    lines:
      - who: raven
        en: "Nothing owed and nothing over. I had meant to ask the Wizard for a better head, this one being the size of a walnut. It may do for now."
        ru: "Ни долга, ни остатка. Я собирался просить у Волшебника голову получше: эта величиной с орех. Пожалуй, пока сойдёт."

  - id: ahead_of_the_law
    cue: {deed: mind}
    order: 35
    knows: [mind]
    deeds: 5
    title: {en: "Ahead of the Law", ru: "Раньше закона"}
    lines:
      - en: "He catches himself mouthing the next law before it is written, as one finishes the sentences of an old friend. In the castle, somebody moves a blotter to cover the page."
        ru: "Он ловит себя на том, что шепчет следующий закон раньше, чем тот написан: так договаривают за старым другом. В замке кто-то прикрывает страницу промокашкой."

  - id: the_other_end
    cue: {deed: heart}
    order: 50
    learns: [heart]
    title: {en: "The Other End", ru: "Другой конец"}
    lines:
      - en: "It would have been cheaper to let the World take it. He is still working out why he did not, when he notices a small, quick knocking under his feathers."
        ru: "Дешевле было бы оставить это Миру. Он всё ещё соображает, почему не оставил, когда замечает под перьями частый тихий стук."

  - id: a_berry_on_the_road
    cue: {deed: heart}
    order: 35
    knows: [heart]
    deeds: 4
    title: {en: "A Berry on the Road", ru: "Ягода на дороге"}
    lines:
      - who: world
        en: "There is no law that accounts for the berry. It is not a compensation. I just thought that you might like one."
        ru: "Ягода не следует ни из какого закона. Это не компенсация. Я просто подумал, что тебе захочется."

  - id: knees
    cue: {deed: courage}
    order: 50
    learns: [courage]
    title: {en: "Knees", ru: "Колени"}
    lines:
      - who: shadow
        en: "You saw what it might cost, and your knees shook, and you went."
        ru: "Ты видел, чего это может стоить, колени у тебя тряслись, и ты пошёл."
      - who: raven
        en: "Those are my ankles. But yes."
        ru: "Это у меня пятки. Но да."

  - id: a_nod
    cue: {deed: courage}
    order: 35
    knows: [courage]
    deeds: 4
    title: {en: "A Nod", ru: "Кивок"}
    lines:
      - who: nature
        en: "Most of them run at me because they do not believe in me. You believe in me thoroughly, and still you come. I shall not strike any softer. I wanted you to know that I noticed."
        ru: "Обычно на меня бросаются те, кто в меня не верит. Ты веришь вполне и всё равно идёшь. Слабее бить не стану. Просто знай, что я заметила."

  - id: enough_for_today
    cue: {deed: home}
    order: 50
    learns: [home]
    teaches: {seal: HOME}
    title: {en: "Enough for Today", ru: "На сегодня хватит"}
    lines:
      - en: "There is room on the stack for one more word, and he does not say it. The place where he stops is an ordinary branch. It is the first thing in this World that he thinks of as his."
        ru: "На стопке есть место ещё для одного слова, и он его не произносит. Останавливается он на самой обыкновенной ветке. Это первое в Мире, что он мысленно называет своим."

  - id: the_light_left_on
    cue: {deed: home}
    order: 35
    knows: [home]
    deeds: 4
    title: {en: "The Light Left On", ru: "Непогашенный свет"}
    lines:
      - who: shadow
        en: "Every time you stop, I put a twig where you stood. It is getting to be rather a nest. You need not come back to it. It is only so that there is somewhere you could."
        ru: "Всякий раз, как ты останавливаешься, я кладу на то место прутик. Выходит уже почти гнездо. Возвращаться не обязательно. Просто пусть будет куда."
