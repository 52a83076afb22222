schema: 1

storylets:
  - id: return_home
    cue: {ending: return_home}
    mandatory: true
    order: 4
    title: {en: "Homecoming", ru: "Возвращение"}
    lines:
      - en: "He always knew when to stop, and he knows it now. He finds the end of the seam and draws out the thread, feather by feather."
        ru: "Он всегда знал, когда остановиться, знает и теперь. Он находит конец шва и вытягивает нить, перо за пером."
      - who: shadow
        en: "I kept your place. You are anything at all again. But look: of all the things you might be, one now knows the way back."
        ru: "Я берегла твоё место. Ты снова что угодно. Но смотри: среди всего, чем ты можешь быть, одно теперь знает дорогу обратно."

  - id: keeper
    cue: {ending: keeper}
    mandatory: true
    order: 4
    title: {en: "The Keeper", ru: "Хранитель"}
    lines:
      - en: "Somebody has to see that tomorrow follows from today. He hops onto the desk, turns the book to face the road, and props the gate open with a piece of mask."
        ru: "Кто-то должен следить, чтобы завтра вытекало из сегодня. Он вспрыгивает на конторку, разворачивает книгу к дороге и подпирает ворота обломком маски."
      - who: nature
        en: "I shall still interrupt you."
        ru: "Я всё равно буду тебя перебивать."
      - who: raven
        en: "I am counting on it."
        ru: "На это и рассчитываю."

  - id: liberator
    cue: {ending: liberator}
    mandatory: true
    order: 4
    title: {en: "The Liberator", ru: "Освободитель"}
    lines:
      - en: "He takes the book up as high as a raven can go and pecks through the binding. It snows grammar for three days."
        ru: "Он уносит книгу так высоко, как только может ворон, и расклёвывает переплёт. Три дня с неба сыплется грамматика."
      - who: world
        en: "A child by the river has just said something exactly. It hurt a little, and I had never thought of it. Is it going to be like this from now on?"
        ru: "Ребёнок у реки только что сказал что-то точно. Было немного больно, и я до такого не додумался бы. Теперь всегда так будет?"
      - who: raven
        en: "Yes."
        ru: "Да."

  - id: raven_returned
    cue: {ending: raven_returned}
    mandatory: true
    order: 4
    title: {en: "The Raven Returns to Shadow", ru: "Ворон возвращается в Тень"}
    lines:
      - en: "The blow finds nothing left to land on. A few feathers hang over the road, keeping the outline out of habit."
        ru: "Удару больше не во что попасть. Над дорогой висят несколько перьев, по привычке сохраняя очертания."
      - who: shadow
        en: "I have you, and all that you found out. Next time, think about the strike while the stack is still low. It always comes."
        ru: "Я тебя поймала, и всё, что ты узнал, тоже. В другой раз думай об ударе, пока стопка ещё низкая. Он приходит всегда."

  - id: world_broken
    cue: {ending: world_broken}
    mandatory: true
    order: 4
    title: {en: "The World Breaks", ru: "Мир сломан"}
    lines:
      - en: "The spell is flawless. He waits for the World to answer, as it always has. He waits a good while."
        ru: "Заклинание безупречно. Он ждёт, что Мир ответит, как отвечал всегда. Ждёт довольно долго."
      - who: shadow
        en: "The law asked whether it could be said. It never asked whether it could be borne. Bring that question to the next World; the Chronicle will keep the rest."
        ru: "Закон спрашивал, можно ли это сказать. Можно ли это вынести, он не спрашивал. Возьми этот вопрос в следующий Мир, остальное сохранит Хроника."
