schema: 1

storylets:
  - id: green_over_the_burn
    cue: {answer: regeneration}
    order: 40
    learns: [reserve]
    title: {en: "Green over the Burn", ru: "Зелень по ожогу"}
    lines:
      - en: "Clover closes over the scorch before the smoke has cleared. Far off, a well drops by a hand's breadth. The World heals, but out of its own pocket."
        ru: "Клевер затягивает ожог раньше, чем рассеется дым. Где-то далеко вода в колодце опускается на ладонь. Мир лечится, но из своего кармана."

  - id: the_flinch
    cue: {answer: barrier}
    order: 40
    title: {en: "The Flinch", ru: "Заслон"}
    lines:
      - who: world
        en: "It is only a hedge. I am not angry. I should just like your next word to meet the hedge first."
        ru: "Это всего лишь изгородь. Я не сержусь. Мне просто хочется, чтобы твоё следующее слово сначала встретилось с ней."

  - id: rivers_change_beds
    cue: {answer: redistribution}
    order: 40
    title: {en: "Rivers Change Beds", ru: "Реки меняют русла"}
    lines:
      - en: "Nothing is mended. A lake moves two valleys over, and a cloud is put by for later. The World is going through its cupboards, like someone who expects a long winter."
        ru: "Ничто не зажило. Озеро перебралось через две долины, облако отложено на потом. Мир перебирает запасы, как перед долгой зимой."

  - id: the_white_ridge
    cue: {answer: scar}
    order: 38
    learns: [scar]
    title: {en: "The White Ridge", ru: "Белый гребень"}
    lines:
      - who: world
        en: "That place is harder than stone now, and you will not hurt me there again. There used to be a meadow. I shall be one meadow smaller from now on."
        ru: "Это место теперь твёрже камня, там ты меня больше не ранишь. Раньше здесь был луг. Отныне я на один луг меньше."

  - id: too_much_at_once
    cue: {answer: overload}
    order: 20
    title: {en: "Too Much at Once", ru: "Слишком много сразу"}
    lines:
      - en: "The World tries to heal, to shield itself and to save up, all in one breath. Noon and midnight arrive together, and something tears."
        ru: "Мир пытается разом и залечиться, и заслониться, и запастись. Полдень и полночь наступают одновременно, и что-то рвётся."
      - who: shadow
        en: "That was no revenge. It was carrying every answer it ever gave you. Watch its load."
        ru: "Это не месть. Он нёс на себе все ответы, какие тебе дал. Следи за его нагрузкой."

  - id: the_first_move
    cue: {answer: balance}
    order: 20
    title: {en: "The First Move", ru: "Первый ход"}
    lines:
      - en: "For once the Raven moves first. He has saved up tension enough for a blow, and finds that it will only pour one way: downhill, to whichever of them has less."
        ru: "В кои-то веки Ворон ходит первым. Напряжения скоплено на целый удар, но течёт оно, как выясняется, лишь под уклон: к тому из двоих, у кого осталось меньше."
