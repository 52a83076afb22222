schema: 1

storylets:
  - id: the_wrong_thread
    cue: {anomaly: type_break}
    order: 10
    title: {en: "The Wrong Thread", ru: "Не та резьба"}
    lines:
      - who: shadow
        en: "Today one Source and one Path have fallen out. Each is perfectly well alone. Put them in one phrase, and it is like pouring a staircase into a jug."
        ru: "Сегодня один Источник в ссоре с одним Путём. Порознь оба в полном порядке. А в одной фразе — всё равно что наливать лестницу в кувшин."

  - id: the_dripping_tick
    cue: {anomaly: tick_leak}
    order: 10
    title: {en: "The Dripping Tick", ru: "Тик подтекает"}
    lines:
      - en: "There is a pinhole in this moment, and it is dripping into last Tuesday. What is left will not carry as much debt as usual."
        ru: "В этом мгновении дырочка, и оно капает в прошлый вторник. Остаток не выдержит привычного долга."

  - id: the_painted_door
    cue: {anomaly: false_step}
    order: 10
    knows: [world_is_magic]
    title: {en: "The Painted Door", ru: "Нарисованная дверь"}
    lines:
      - who: raven
        en: "One of these Paths has a handle, hinges and a doormat. It also has brush marks. The Wizard's work, and I nearly wiped my feet."
        ru: "У одного из этих Путей есть ручка, петли и коврик. А ещё следы кисти. Работа Волшебника, а я чуть не вытер лапы."

  - id: arrived_without
    cue: {anomaly: lost_link}
    order: 10
    title: {en: "Arrived Without", ru: "Дошло, да не всё"}
    lines:
      - who: shadow
        en: "One Intent will get exactly where it is going, and leave behind the reason it set out. I knew a letter like that. It came on time, and it was blank."
        ru: "Одно Намерение доберётся точно по адресу, но обронит то, ради чего вышло. Я знавала такое письмо. Пришло вовремя, и совершенно чистое."

  - id: already_said
    cue: {anomaly: looped_echo}
    order: 10
    title: {en: "Already Said", ru: "Уже сказано"}
    lines:
      - en: "The last spell is still going round the hills. Begin the same way, and the two will meet head on and politely cancel. The World wants to hear something new."
        ru: "Прошлое заклинание всё ещё кружит по холмам. Начни так же — и они встретятся лбами и вежливо друг друга отменят. Мир хочет услышать что-нибудь новое."

  - id: the_stale_relic
    cue: surrender
    order: 30
    cycle: 4
    title: {en: "The Stale Relic", ru: "Устаревший реликт"}
    lines:
      - en: "In the ditch lies one of his own seals, three cycles old and as good as new. He presses it to the air. Nothing."
        ru: "В канаве лежит его собственная печать трёхцикловой давности, как новенькая. Он прикладывает её к воздуху. Ничего."
      - who: shadow
        en: "It is addressed to a World that has since moved. Nothing here counts twice, which is also why nothing can be taken from you."
        ru: "Она адресована Миру, который с тех пор переехал. Здесь ничто не засчитывается дважды, потому у тебя ничего и не отнять."
