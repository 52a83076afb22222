# The tutorial. `given` and each `move` are written as in a scenario; the player is `a`.
schema: 1
lessons:
  - id: ride
    title: {en: Ride, ru: Райд}
    given:
      phase: ride
      a: {vanguard: stardust_trumpeter, hand: [little_sage_marron, knight_of_silence_gallatin]}
      b: {vanguard: stardust_trumpeter}
    steps:
      - say:
          en: Your vanguard leads your units. Once a turn you may ride a card of its grade, or one higher. Ride Marron, a grade 1.
          ru: Авангард ведёт ваших юнитов. Раз в ход можно сделать Райд картой его Грейда или на один выше. Выберите Маррона, у него Грейд 1.
        move: {ride: little_sage_marron}
    conclusion:
      en: The old vanguard is now in the soul. Gallatin is a grade 2, so he must wait for the next turn.
      ru: Прежний Авангард ушёл в Душу. У Галлатина Грейд 2, поэтому он ждёт следующего хода.

  - id: call
    title: {en: Call, ru: Призыв}
    given:
      a: {vanguard: knight_of_silence_gallatin, hand: [knight_of_silence_gallatin, little_sage_marron]}
      b: {vanguard: little_sage_marron}
    steps:
      - say:
          en: In the main phase you call rear-guards, up to your vanguard's grade. The front row attacks. Call Gallatin to the front left.
          ru: В главной фазе призывают Арьергард, Грейдом не выше Авангарда. Атакует передний ряд. Призовите Галлатина вперёд слева.
        move: {call: {card: knight_of_silence_gallatin, to: front_left}}
      - say:
          en: The back row supports. Call Marron behind him.
          ru: Задний ряд поддерживает. Призовите Маррона позади него.
        move: {call: {card: little_sage_marron, to: back_left}}
    conclusion:
      en: Calls are free and have no limit, but a card on the field is one less to guard with.
      ru: Призывать можно сколько угодно и бесплатно, но карта на поле уже не защитит вас из руки.

  - id: attack
    title: {en: Attack, ru: Атака}
    given:
      a: {vanguard: knight_of_silence_gallatin, front_left: knight_of_silence_gallatin}
      b: {vanguard: little_sage_marron}
    steps:
      - say:
          en: Your units are in place. End the main phase to begin the battle.
          ru: Юниты на местах. Завершите главную фазу, чтобы начать бой.
        move: begin_battle
      - say:
          en: An attack hits if its power is at least the target's. Send your rear-guard, with 10000, against their vanguard, with 8000.
          ru: Атака попадает, если её сила не меньше силы цели. Атакуйте Арьергардом с силой 10000 Авангард соперника с силой 8000.
        move: {attack: {with: front_left}}
      - say:
          en: Your opponent has no card to guard with.
          ru: Сопернику нечем защищаться.
        move: end_guard
    conclusion:
      en: The hit dealt one damage, and your attacker rests until your next turn. Six damage loses the match.
      ru: Попадание нанесло один урон, а атаковавший отдыхает до вашего следующего хода. Шесть уронов — поражение.

  - id: boost
    title: {en: Boost, ru: Поддержка}
    given:
      phase: battle
      a: {vanguard: knight_of_silence_gallatin, front_left: little_sage_marron, back_left: stardust_trumpeter}
      b: {vanguard: knight_of_silence_gallatin}
    steps:
      - say:
          en: Marron's 8000 cannot reach 10000. A grade 0 or 1 behind him can rest to add its power. Attack with that boost.
          ru: Силы Маррона, 8000, не хватит против 10000. Юнит Грейда 0 или 1 позади него может добавить свою. Атакуйте с Поддержкой.
        move: {attack: {with: front_left, boost: true}}
      - say:
          en: The attack now has 14000.
          ru: Теперь сила атаки — 14000.
        move: end_guard
    conclusion:
      en: A boost lasts for one battle. Build your field in columns, with a booster behind each attacker.
      ru: Поддержка действует один бой. Стройте поле колоннами, чтобы за каждым атакующим стоял помощник.

  - id: guard
    title: {en: Guard, ru: Защита}
    given:
      phase: battle
      a: {vanguard: little_sage_marron, hand: [stardust_trumpeter], rested: [vanguard]}
      b:
        vanguard: knight_of_silence_gallatin
        front_left: knight_of_silence_gallatin
    steps:
      - say:
          en: Your turn is over, and now your opponent plays.
          ru: Ваш ход окончен, теперь ходит соперник.
        move: no_ride
      - say:
          en: They go straight to battle.
          ru: Он сразу переходит к бою.
        move: begin_battle
      - say:
          en: Their rear-guard turns on your vanguard.
          ru: Его Арьергард нападает на ваш Авангард.
        move: {attack: {with: front_left}}
      - say:
          en: It is 10000 against your 8000. A guardian from your hand adds its shield. Guard with the Trumpeter, for 10000 more.
          ru: 10000 против ваших 8000. Защитник из руки добавляет свой Щит. Защититесь Трубачкой, это ещё 10000.
        move: {guard: stardust_trumpeter}
      - say:
          en: 18000 is enough. End the guard step.
          ru: 18000 достаточно. Завершите шаг защиты.
        move: end_guard
    conclusion:
      en: The attack missed, and your guardian went to the drop zone. Early on, taking damage is often cheaper than guarding.
      ru: Атака не прошла, а Защитник ушёл в сброс. В начале партии пропустить урон часто выгоднее, чем защищаться.

  - id: checks
    title: {en: Drive and damage checks, ru: Драйв-проверка и Проверка урона}
    given:
      phase: battle
      a:
        vanguard: knight_of_silence_gallatin
        front_left: little_sage_marron
        deck_top: [bringer_of_good_luck_epona]
      b: {vanguard: knight_of_silence_gallatin}
    steps:
      - say:
          en: When your vanguard attacks, it makes a drive check, and the top card of your deck joins your hand. Attack with it.
          ru: Атакуя, Авангард делает Драйв-проверку, и верхняя карта колоды идёт вам в руку. Атакуйте им.
        move: {attack: {with: vanguard}}
      - say:
          en: Your opponent must decide on a guard before the check.
          ru: Соперник решает, защищаться ли, ещё до проверки.
        move: end_guard
      - say:
          en: A critical trigger! Give the extra critical to your vanguard, so that its hit deals two damage.
          ru: Критический Триггер! Отдайте критический удар Авангарду, и его попадание нанесёт два урона.
        move: {choose: [vanguard]}
      - say:
          en: Every trigger also gives 5000 power for the turn. Give it to Marron, who has yet to attack.
          ru: Любой Триггер даёт ещё и 5000 силы до конца хода. Отдайте её Маррону, он ещё не атаковал.
        move: {choose: [front_left]}
    conclusion:
      en: Each point of damage was a damage check from the top of their deck, where triggers work too. You are ready for a match.
      ru: Каждый урон — это Проверка урона с верха колоды соперника, и Триггеры работают в ней тоже. Вы готовы к партии.
