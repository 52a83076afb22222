# The letter to Maya, and the wordings of a pencilled note.
schema: 1
letter:
  - text:
      en: If I don't come back, what should you know?
      ru: Если я не вернусь, что ты должна знать?
    lines:
      - en: That I wasn't at work instead of being with you. I was at work because of you.
        ru: Что я был на работе не вместо тебя. Я был на работе из-за тебя.
      - en: That none of it was Mama's fault. She waited longer than anyone could have.
        ru: Что мама ни в чём не виновата. Она ждала дольше, чем вообще можно.
      - en: That your grandfather was once the bravest man in the world, for forty seconds, and then a storekeeper.
        ru: Что твой дед сорок секунд был самым храбрым человеком на свете, а потом кладовщиком.
      - en: That you were right about the sun. There is one down here.
        ru: Что насчёт солнца ты была права. Оно тут есть.
      - en: That the bicycle is yours. The saddle goes down, the spanner is in the blue tin.
        ru: Что велосипед твой. Седло опускается, ключ в синей банке.
  - text:
      en: What am I most afraid of?
      ru: Чего я боюсь больше всего?
    lines:
      - en: Of being sure, and being wrong.
        ru: Быть уверенным и ошибиться.
      - en: That one day I'll look at you and politely ask whose little girl you are.
        ru: Что однажды посмотрю на тебя и вежливо спрошу, чья это девочка.
      - en: That you'll remember me as a voice on the telephone saying "not now".
        ru: Что ты запомнишь меня голосом в трубке, который говорит «не сейчас».
      - en: That I'll do as I'm told, and it will turn out to be easy.
        ru: Что я сделаю, как велят, и это окажется легко.
      - en: Geese. I never told you, because you were holding my hand and thought that I was protecting you.
        ru: Гусей. Я не говорил, потому что ты держала меня за руку и думала, что это я тебя защищаю.
  - text:
      en: What do I want you to do when you grow up?
      ru: Что я хочу, чтобы ты сделала, когда вырастешь?
    lines:
      - en: Find work with a window.
        ru: Найди работу с окном.
      - en: When everyone is shouting that there's no time, look once more.
        ru: Когда все кричат, что времени нет, посмотри ещё раз.
      - en: Go across the border, to any small town, and buy some bread there. Tell me what it's like.
        ru: Съезди за границу, в любой маленький город, и купи там хлеба. Расскажешь какой.
      - en: Pick up the telephone when your children ring. Even on duty.
        ru: Бери трубку, когда звонят твои дети. Даже на дежурстве.
      - en: Whatever you like. Just grow up.
        ru: Что захочешь. Только вырасти.

wordings:
  - en: This doesn't add up.
    ru: Не сходится.
  - en: I believe this.
    ru: Этому верю.
  - en: Ask about this, if there is a morning.
    ru: Спросить об этом, если будет утро.
