schema: 1

storylets:
  - id: as_it_fell
    cue: {method: throw}
    order: 25
    title: {en: "As It Fell", ru: "Как выпало"}
    lines:
      - who: nature
        en: "Four directions, and you have two wings. I am not punishing you, little one. Your tower had stopped following from the ground, and I am what comes next."
        ru: "Четыре стороны, а крыльев у тебя два. Я не наказываю, малыш. Твоя башня перестала следовать из земли, а я — то, что бывает дальше."

  - id: dead_weight
    cue: {method: anchor}
    order: 25
    title: {en: "Ballast", ru: "Балласт"}
    lines:
      - en: "He digs in his claws and spreads the blow evenly, leaving himself no lucky side. Beneath him the World, with someone holding on to it for once, lets out a breath."
        ru: "Он впивается когтями и раскладывает удар поровну, не оставив себе счастливой стороны. Мир, за который в кои-то веки держатся, переводит дух."

  - id: eyes_shut
    cue: {method: rift}
    order: 25
    title: {en: "Eyes Shut", ru: "Зажмурившись"}
    lines:
      - who: shadow
        en: "We sweep the whole blow into two corners, and you stand in the other two. No, I cannot tell you which. If I knew, it would be called architecture."
        ru: "Сметаем весь удар в два угла, а ты встаёшь в два других. Нет, в какие — не скажу. Знай я это, оно называлось бы архитектурой."

  - id: the_tilt
    cue: crisis
    order: 5
    title: {en: "The Tilt", ru: "Крен"}
    lines:
      - en: "One of them has grown so much lighter than the other that the horizon tips. Sliding down the road, the Raven understands at last that this was never a duel. It is a plank, with one of them at each end."
        ru: "Один из двоих стал настолько легче другого, что кренится горизонт. Съезжая по дороге, Ворон наконец понимает: это никогда не было поединком. Это доска, и они стоят на её концах."
