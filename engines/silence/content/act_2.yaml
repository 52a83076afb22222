# 03:50 to 04:52.
schema: 1
scenes:
  car_in_the_yard:
    lines:
      - who: narrator
        text:
          en: >-
            You put your eye to the periscope, to rest it from the screens. Snow is slanting through the lamp at the
            gate. A long black car is standing in the yard with its lights off, and the snow on its roof is already
            two fingers deep.
          ru: >-
            Вы приникаете к перископу, чтобы глаза отдохнули от экранов. Через фонарь у ворот косо идёт снег. Во
            дворе стоит длинная чёрная машина с погашенными фарами, и на крыше у неё намело уже на два пальца.
      - who: narrator
        text:
          en: >-
            Somebody has been sitting in it for a long time. At last the rear door opens. A heavy man gets out,
            takes off his cap, and stands looking towards the glow of Zarechensk, as one looks round a room before
            leaving it.
          ru: >-
            В ней кто-то давно сидит. Наконец открывается задняя дверца. Грузный человек выходит, снимает фуражку и
            стоит, глядя в сторону зареченского зарева, как оглядывают комнату перед отъездом.

  cabinet_runs:
    lines:
      - who: lanskoy
        text:
          en: >-
            (On the intercom.) It was going round. The reel. It started at twenty-four minutes past, to the second,
            and I stood there with a screwdriver and didn't dare. Whatever you saw just now, I think I saw it from
            behind.
          ru: >-
            (По селектору.) Она крутилась. Катушка. Пошла в двадцать четыре минуты, секунда в секунду, а я стоял с
            отвёрткой и не решался. То, что вы сейчас видели, я, кажется, видел с изнанки.
        if: [knows_rack]
      - who: lanskoy
        text:
          en: >-
            (On the intercom.) Comrade Captain, is it over? There's something in here that has got very hot, and I'm
            not supposed to know what it is. I did ring you. It doesn't matter.
          ru: >-
            (По селектору.) Товарищ капитан, всё кончилось? У меня тут одна вещь сильно нагрелась, а мне не положено
            знать какая. Я вам звонил. Да неважно.
        if: [not knows_rack]
      - who: narrator
        text:
          en: >-
            The teletype prints a routine notice. In the light of recent events, the waking threshold of Shield-M
            has been lowered once more. It is timed at 04:20, four minutes before the events.
          ru: >-
            Телетайп печатает служебное извещение. С учётом последних событий порог пробуждения «Щита-М» снова
            понижен. Время подписания 04:20, за четыре минуты до событий.

  lanskoy_mistake:
    lines:
      - who: lanskoy
        text:
          en: >-
            Comrade Captain, it's me, from the server room. Is she gone? She wants the access log. I have to tell
            somebody before she reads it, or, well, before she doesn't read it, because it isn't there.
          ru: >-
            Товарищ капитан, это я, из серверной. Она ушла? Она журнал допуска требует. Мне надо кому-то сказать,
            пока она не прочла. То есть пока она не прочла, что там ничего нет.
      - who: lanskoy
        text:
          en: >-
            On the third, two men came with a cabinet. Grey, up to my chest. They had a paper from the general's
            office, and they said not to write them in. And they gave me a voucher for the pram. And I didn't write
            them in.
          ru: >-
            Третьего числа приезжали двое со шкафом. Серый такой, мне по грудь. У них бумага была из приёмной
            генерала, и они сказали не записывать. И дали талон на коляску. И я не записал.
        do: [set knows_rack]
      - who: lanskoy
        text:
          en: >-
            It's wired in between the antenna and your screens. I thought it was a filter. It's a court martial,
            isn't it? What do I tell her?
          ru: >-
            Он стоит между антенной и вашими экранами. Я думал, это фильтр. Это трибунал, да? Что мне ей говорить?
    choices:
      - id: cover
        text:
          en: Say that I told you not to log it. I'm the senior officer, it's my log.
          ru: Скажешь, что это я велел не записывать. Я старший, журнал мой.
        do: [lanskoy +1, stress +5]
        next: lanskoy_covered
      - id: report
        text:
          en: I have to pass this to the Centre, Lieutenant. With your name.
          ru: Я обязан передать это в Центр, лейтенант. С вашей фамилией.
        do: [lanskoy -2, command +1, set reported_lanskoy]
        next: lanskoy_reported
      - id: cabinet
        text:
          en: Never mind her. What is the cabinet doing right now?
          ru: Погоди про неё. Что этот шкаф делает сейчас?
        next: lanskoy_cabinet
    otherwise:
      next: lanskoy_alone

  lanskoy_cabinet:
    lines:
      - who: lanskoy
        text:
          en: >-
            Humming. There's a reel in it, and a timer like on a washing machine. It was still all week, and tonight
            it's warm. There's a pocket on the door with papers in, I haven't touched them. So what do I tell her?
          ru: >-
            Гудит. Там катушка внутри и реле времени, как на стиральной машине. Всю неделю стоял холодный, а сегодня
            тёплый. На дверце карман с бумагами, я не трогал. Так что мне ей говорить?
    choices:
      - id: cover
        text:
          en: That you acted on my order.
          ru: Что действовал по моему приказу.
        do: [lanskoy +1, stress +5]
        next: lanskoy_covered
      - id: report
        text:
          en: The truth. I'll be telling it to the Centre myself.
          ru: Правду. А я доложу её в Центр.
        do: [lanskoy -2, command +1, set reported_lanskoy]
        next: lanskoy_reported
    otherwise:
      next: lanskoy_alone

  lanskoy_covered:
    lines:
      - who: lanskoy
        text:
          en: >-
            But you weren't even here on the third. Comrade Captain. Alexander Petrovich. I'll leave the server room
            on the latch, in case you want a look. It takes a couple of minutes to get the panel off.
          ru: >-
            Вас же третьего вообще не было. Товарищ капитан. Александр Петрович. Я серверную запирать не стану,
            вдруг захотите глянуть. Там панель снять минуты две.

  lanskoy_reported:
    lines:
      - who: lanskoy
        text:
          en: >-
            Yes. No, that's right. I'd have done the same, probably. Could you just not mention the pram? Nastya
            thinks I queued for it.
          ru: >-
            Да. Нет, всё правильно. Я бы, наверное, тоже. Вы только про коляску не говорите, ладно? Настя думает, я
            за ней в очереди стоял.

  lanskoy_alone:
    lines:
      - who: lanskoy
        text:
          en: You're thinking. Right. I'll think too, then. I'll tell her the log's being rebound.
          ru: Вы думаете. Понял. Тогда я тоже подумаю. Скажу ей, что журнал в переплёте.

  lanskoy_missed:
    lines:
      - who: lanskoy
        text:
          en: >-
            It's Lanskoy. It's nothing, really. I wanted to ask about a thing that a friend of mine did. It can
            wait. Sorry. Wipe this, please.
          ru: >-
            Это Ланской. Да ничего, в общем. Хотел спросить про один случай, с приятелем моим. Не горит. Извините.
            Сотрите это, пожалуйста.

  third_alarm:
    lines:
      - who: narrator
        text:
          en: >-
            The third siren of the night. There is no flash this time, only a mark on the radar, on our side of the
            line, that was not there on the last sweep.
          ru: >-
            Третья сирена за ночь. Вспышки на этот раз нет, только отметка на радаре, по нашу сторону границы. На
            прошлом обороте луча её не было.

  sedykh_third:
    lines:
      - who: sedykh
        text:
          en: >-
            Sedykh. Something has crossed the border and air defence has already said the word "cruise". Once it has
            been said, somebody has to unsay it. How fast is it going?
          ru: >-
            Седых. Что-то перешло границу, и в ПВО уже произнесли слово «крылатая». Раз произнесли, кто-то должен
            взять его обратно. Какая скорость?
    choices:
      - id: working
        text:
          en: I'm measuring it. I won't give you a figure I haven't seen.
          ru: Измеряю. Цифру, которой не видел, называть не буду.
        next: sedykh_third_wait
      - id: decline
        text:
          en: Let air defence answer for their own words.
          ru: Пусть ПВО само отвечает за свои слова.
        do: [stress +5]
        next: sedykh_third_decline
    otherwise:
      next: sedykh_third_wait

  sedykh_third_wait:
    lines:
      - who: sedykh
        text:
          en: >-
            Good. I have a glass of milk here, for the ulcer. By the time I finish it I want a form. I drink slowly,
            but I do drink.
          ru: Хорошо. У меня тут стакан молока, от язвы. Допью, и чтобы был бланк. Пью я медленно, но пью.

  sedykh_third_decline:
    lines:
      - who: sedykh
        text:
          en: They will. With two regiments. That is how they answer for everything. Give me the speed, Captain.
          ru: Оно ответит. Двумя полками. Оно за всё так отвечает. Дайте мне скорость, капитан.
        do: [stress +8]

  ratnikov_1:
    lines:
      - who: narrator
        text:
          en: >-
            General Ratnikov comes down without an escort. He walks as if carrying something full. He stops in front
            of the radar, and the green light goes out of the room.
          ru: >-
            Генерал Ратников спускается без сопровождения. Идёт так, будто несёт что-то налитое до краёв. Он
            останавливается перед радаром, и зелёный свет из комнаты пропадает.
        do: [block radar]
      - who: ratnikov
        text:
          en: >-
            Sit. I used to know this room. The chair was on the other side. You have his way of holding a pencil,
            did anyone ever tell you? No. Who would.
          ru: >-
            Сиди. Я эту комнату знал. Кресло стояло с другой стороны. Ты карандаш держишь, как он. Говорили тебе?
            Нет. Да и кому говорить.
      - who: ratnikov
        text:
          en: >-
            The guardroom tells me that the lower safe has been opened. There's nothing in it but old rubbish. I'd
            have thrown it out myself, only I never could remember the number of that shift.
          ru: >-
            В караулке говорят, нижний сейф открывали. Там ничего нет, один старый хлам. Я бы и сам выбросил, да всё
            не мог вспомнить номер той смены.
        if: [has tape]
      - who: ratnikov
        text:
          en: >-
            I had a son on the Kedrovy outpost. In eighty-one they came across the ice at him, and he rang for
            artillery, and a conscientious man asked for confirmation. It took eleven minutes. It was confirmed.
          ru: >-
            У меня сын служил на заставе Кедровой. В восемьдесят первом на него пошли по льду, он запросил
            артиллерию, и один добросовестный человек запросил подтверждение. Это заняло одиннадцать минут.
            Подтвердилось.
      - who: ratnikov
        text:
          en: >-
            So I want to know who is sitting here. When it comes, and it will be clear, will you do what you were
            put here for?
          ru: >-
            Вот я и хочу знать, кто тут сидит. Когда оно придёт, а оно придёт ясное, ты сделаешь то, для чего
            посажен?
    choices:
      - id: agree
        text:
          en: If it's clear, Comrade General, I will.
          ru: Если будет ясное, сделаю, товарищ генерал.
        do: [suspicion -1]
        next: ratnikov_1_agreed
      - id: argue
        text:
          en: I was put here to check. A relay could do the rest.
          ru: Я посажен проверять. Остальное может и реле.
        do: [suspicion +1]
        next: ratnikov_1_argued
      - id: denounce
        text:
          en: I have to report that the black telephone rang. It was Meridian-4.
          ru: "Обязан доложить: звонил чёрный телефон. Это был «Меридиан-4»."
        if: [heard_adrian, not line_closed]
        do: [command +2, set line_closed, set denounced, stress +5]
        next: ratnikov_1_told
    otherwise:
      next: ratnikov_1_weighed

  ratnikov_1_agreed:
    lines:
      - who: ratnikov
        text:
          en: "\"If.\" Well, that will do. It will be clear. I wouldn't wish an unclear one on anybody."
          ru: "«Если». Ну, пусть так. Будет ясное. Неясного я никому не пожелаю."
    otherwise:
      next: ratnikov_1_father

  ratnikov_1_argued:
    lines:
      - who: ratnikov
        text:
          en: >-
            It could. I've had one built. Shield-M doesn't have a daughter and it doesn't ask twice. You are still
            here because the law wants a hand, and I would rather it were a willing one.
          ru: >-
            Может. Я такое и построил. У «Щита-М» нет дочери, и он не переспрашивает. Ты ещё тут потому, что закон
            требует руки. И мне бы хотелось, чтобы рука была согласная.
        do: [stress +8]
    otherwise:
      next: ratnikov_1_father

  ratnikov_1_told:
    lines:
      - who: narrator
        text:
          en: >-
            He looks at the black telephone as at someone met after many years. Then he winds the cord twice round
            his fist and draws it out of the wall.
          ru: >-
            Он смотрит на чёрный телефон, как на человека, которого не видел много лет. Потом дважды наматывает шнур
            на кулак и вытягивает его из стены.
      - who: ratnikov
        text:
          en: So he's still alive. Thank you, Captain. That can't have been pleasant. The right thing seldom is.
          ru: Жив, значит. Спасибо, капитан. Противно было, наверное. Правильное редко бывает приятным.

  ratnikov_1_weighed:
    lines:
      - who: ratnikov
        text:
          en: He was silent too. You can't imagine how loud it was.
          ru: Он тоже молчал. Ты не представляешь, как это было громко.
    otherwise:
      next: ratnikov_1_father

  ratnikov_1_father:
    lines:
      - who: ratnikov
        text:
          en: How is he?
          ru: Как он?
    choices:
      - id: truth
        text:
          en: He doesn't remember anything. He waits for the bus.
          ru: Ничего не помнит. Ждёт автобуса.
        next: ratnikov_1_forgot
      - id: ask
        text:
          en: What did he do, Comrade General? Nobody has ever told me.
          ru: Что он сделал, товарищ генерал? Мне никто никогда не говорил.
        next: ratnikov_1_asked
    otherwise:
      next: ratnikov_1_forgot

  ratnikov_1_forgot:
    lines:
      - who: ratnikov
        text:
          en: >-
            Lucky man. I remember for both of us. Get on with your work, I'll stand here a while. It's warm by the
            radar.
          ru: Счастливый. Я помню за двоих. Работай, я постою. У радара тепло.

  ratnikov_1_asked:
    lines:
      - who: ratnikov
        text:
          en: >-
            He turned out to be right. It's the worst thing that can happen to an army. After him, everybody wanted
            to turn out to be right.
          ru: >-
            Он оказался прав. Хуже этого с армией ничего случиться не может. После него все захотели оказываться
            правыми.

  adrian_2:
    lines:
      - who: narrator
        text:
          en: >-
            You lift the black receiver with the general two steps away. He does not turn round. He only stops
            turning his ring.
          ru: >-
            Вы снимаете чёрную трубку в двух шагах от генерала. Он не оборачивается. Только перестаёт крутить
            перстень.
        if: [here ratnikov]
        do: [suspicion +1]
      - who: adrian
        text:
          en: Alexander, it is I. Say nothing, if you have guests.
          ru: Александр, это я. Ничего не говорите, если у вас гости.
        if: [gave_name]
      - who: adrian
        text:
          en: >-
            I promised something for the clock. Our listening station hears a little transmitter on your side, which
            clears its throat before each of your alarms. It has just now cleared its throat. Do you want to know
            the future?
          ru: >-
            Я обещал кое-что для часов. Наша станция перехвата слышит на вашей стороне маленький передатчик, который
            откашливается перед каждой вашей тревогой. Сейчас он откашлялся. Хотите узнать будущее?
    choices:
      - id: listen
        text:
          en: Go on.
          ru: Говорите.
        do: [adrian +1]
        next: adrian_2_forecast
      - id: accuse
        text:
          en: If you know when it's coming, it's because you're sending it.
          ru: Если вы знаете, когда это будет, значит, вы это и посылаете.
        do: [adrian -1]
        next: adrian_2_accused
    otherwise:
      next: adrian_2_forecast

  adrian_2_accused:
    lines:
      - who: adrian
        text:
          en: >-
            Logical. And I ring beforehand so that you will not be frightened by my attack. We are a very
            considerate enemy. Listen anyway, it costs the same.
          ru: >-
            Логично. И звоню заранее, чтобы вы не испугались моего нападения. Мы очень заботливый противник. Всё
            равно послушайте, это стоит столько же.
    otherwise:
      next: adrian_2_forecast

  adrian_2_forecast:
    lines:
      - who: adrian
        text:
          en: >-
            At twenty-four minutes past four you will see us launch. It will be a beautiful launch, much better than
            we can really do. I am looking now at that field through my own camera. There is snow, and one fox.
          ru: >-
            В четыре двадцать четыре вы увидите наш пуск. Это будет прекрасный пуск, гораздо лучше, чем мы умеем на
            самом деле. Я сейчас смотрю на это поле через свою камеру. Там снег и одна лиса.
        do: [set heard_forecast]
      - who: adrian
        text:
          en: >-
            Somebody is teaching your machine to expect a war. The first lessons are with pictures. I am afraid that
            for the examination they will use a real one.
          ru: >-
            Кто-то учит вашу машину ждать войны. Первые уроки идут с картинками. Боюсь, на экзамен принесут
            настоящую.
    choices:
      - id: why
        text:
          en: Why are you doing this?
          ru: Зачем вам это?
        next: adrian_2_why
      - id: working
        text:
          en: We'll see at twenty-four minutes past.
          ru: Посмотрим в двадцать четыре минуты.
        next: adrian_2_end
    otherwise:
      next: adrian_2_end

  adrian_2_why:
    lines:
      - who: adrian
        text:
          en: >-
            In sixty-nine I was twenty-three and I had my hand on a key. A man whom I never saw gave me twenty more
            years. I have spent them on a wife, bees and bad Russian. It seems I am now asked to pay.
          ru: >-
            В шестьдесят девятом мне было двадцать три, и моя рука лежала на ключе. Человек, которого я никогда не
            видел, подарил мне ещё двадцать лет. Я потратил их на жену, пчёл и плохой русский язык. Кажется, теперь
            принесли счёт.
    otherwise:
      next: adrian_2_end

  adrian_2_end:
    lines:
      - who: adrian
        text:
          en: >-
            You have looked in the book? Then you know as much as I. I never learned his face, only how he breathes.
            For twenty years I have wanted to ask whether he was afraid, because I was crying like a calf and he
            said something to me, and I did not yet have the language.
          ru: >-
            Вы посмотрели в книгу? Тогда вы знаете столько же, сколько я. Я не знаю его лица, только как он дышит.
            Двадцать лет хочу спросить, было ли ему страшно, потому что я ревел, как телёнок, а он мне что-то
            сказал, и у меня тогда ещё не было языка.
        if: [read_names]
      - who: adrian
        text:
          en: >-
            I can ring once more. After that they will have found the wire. Please keep the other telephone short.
          ru: >-
            Я смогу позвонить ещё один раз. Потом они найдут провод. Пожалуйста, говорите по другому телефону
            коротко.

  fourth_alarm:
    lines:
      - who: narrator
        text:
          en: >-
            All three screens light together, like a shop window. A flash, a plume, a track. For the first time
            tonight they agree about everything.
          ru: >-
            Все три экрана загораются разом, как витрина. Вспышка, факел, трасса. Впервые за ночь они согласны во
            всём.
      - who: narrator
        text:
          en: You look at your own watch rather than the wall. Twenty-four minutes past.
          ru: Вы смотрите не на стену, а на свои часы. Двадцать четыре минуты.
        if: [heard_forecast]

  sedykh_fourth:
    lines:
      - who: sedykh
        text:
          en: >-
            Slutsky. My board says launch, highest confidence. It has never said highest. Everyone here has stood
            up, I do not know why. Do you confirm?
          ru: >-
            Слуцкий. У меня на табло «пуск», достоверность высшая. Высшей не было никогда. Тут все встали, не знаю
            зачем. Подтверждаете?
    choices:
      - id: working
        text:
          en: Not yet. It's too clean. Give me the frames.
          ru: Пока нет. Слишком чисто. Дайте пройти по кадрам.
        next: sedykh_fourth_wait
      - id: tipped
        text:
          en: I was told the minute of this launch in advance.
          ru: Мне назвали минуту этого пуска заранее.
        if: [heard_forecast]
        do: [suspicion +1]
        next: sedykh_fourth_tipped
      - id: afraid
        text:
          en: I don't know, Comrade Colonel.
          ru: Я не знаю, товарищ полковник.
        do: [stress +5]
        next: sedykh_fourth_afraid
    otherwise:
      next: sedykh_fourth_wait

  sedykh_fourth_wait:
    lines:
      - who: sedykh
        text:
          en: >-
            I will sit down, then. Perhaps they will copy me. You have until the lamp goes out and not a second of
            mine after that.
          ru: Тогда я сяду. Может, и они сядут. У вас время, пока горит лампа, и ни одной моей секунды сверх того.

  sedykh_fourth_tipped:
    lines:
      - who: sedykh
        text:
          en: >-
            There was a noise on the line and I did not hear that. Others may have better ears. Bring me something
            that I am allowed to know.
          ru: >-
            На линии был треск, я этого не слышал. У других слух может оказаться лучше. Принесите мне то, что мне
            положено знать.

  sedykh_fourth_afraid:
    lines:
      - who: sedykh
        text:
          en: Nobody knows. "I do not know" with three facts attached is a report. Without them it is a mood.
          ru: Никто не знает. «Не знаю» с тремя фактами называется докладом. Без фактов это настроение.

  belova_2:
    lines:
      - who: belova
        text:
          en: >-
            Belova. I am in the switchboard room and I have sent the operator for cigarettes. I saw the four
            twenty-four on the repeater. I do not want what you told the Centre, or did not. I want what you think.
          ru: >-
            Белова. Я на коммутаторе, телефонистку отправила за папиросами. Четыре двадцать четыре я видела на
            повторителе. Что вы сказали или не сказали Центру, мне не нужно. Мне нужно, что вы думаете.
    choices:
      - id: truth
        text:
          en: I think somebody is showing us a film. From inside.
          ru: Думаю, нам показывают кино. Изнутри.
        do: [belova +1]
        next: belova_2_truth
      - id: lie
        text:
          en: An ordinary fault. The damp gets into the cables.
          ru: Обычный сбой. Кабели отсырели.
        do: [suspicion +1, stress +5]
        next: belova_2_lie
      - id: blame
        text:
          en: Ask Lanskoy what he let into the server room.
          ru: Спросите Ланского, что он пустил в серверную.
        if: [knows_rack]
        do: [lanskoy -1]
        next: belova_2_blame
    otherwise:
      next: belova_2_silent

  belova_2_truth:
    lines:
      - who: belova
        text:
          en: >-
            Thank you. I have thought so for nineteen days, by myself, and had begun to consider seeing a doctor. I
            am coming down. Have ready whatever can be held in the hand.
          ru: >-
            Спасибо. Я так думаю девятнадцать дней, одна, и уже собиралась к врачу. Сейчас спущусь. Приготовьте всё,
            что можно взять в руки.

  belova_2_lie:
    lines:
      - who: belova
        text:
          en: Damp. Which drew a ballistic curve. I shall come and look at this damp, and at you.
          ru: Сырость. Которая начертила баллистическую кривую. Я приду посмотреть на эту сырость и на вас.

  belova_2_blame:
    lines:
      - who: belova
        text:
          en: >-
            I know what he let in. He is twenty-four and it is written on his forehead. I asked what you think, and
            you have handed me a boy.
          ru: >-
            Я знаю, что он пустил. Ему двадцать четыре года, у него это на лбу написано. Я спросила, что вы думаете,
            а вы протянули мне мальчика.

  belova_2_silent:
    lines:
      - who: belova
        text:
          en: Yes, the line may be tapped. It is I who usually taps it. Very well, in person.
          ru: Да, линию могут слушать. Обычно её слушаю я. Хорошо, поговорим лично.

  belova_missed:
    lines:
      - who: belova
        text:
          en: >-
            Belova. Four thirty-one, the duty officer does not answer the inspectorate. I have written that down
            without quotation marks.
          ru: Белова. Четыре тридцать одна, дежурный не отвечает инспекции. Это я записала без кавычек.

  belova_3:
    lines:
      - who: narrator
        text:
          en: >-
            This time she shuts the door behind her and leans on it. One lens of her glasses has misted, and she
            leaves it so.
          ru: >-
            На этот раз она закрывает за собой дверь и прислоняется к ней спиной. Одно стекло очков запотело, она
            его не протирает.
      - who: belova
        text:
          en: >-
            I have paper: orders, invoices, signatures. Paper proves that a thing was bought. It does not prove that
            it was switched on. To touch a general I need both, and I need to be sure of the man beside me.
          ru: >-
            У меня бумага: приказы, накладные, подписи. Бумага доказывает, что вещь купили. Она не доказывает, что
            её включали. Чтобы тронуть генерала, мне нужно и то и другое, и ещё уверенность в человеке рядом.
    otherwise:
      next: belova_3_table

  belova_3_table:
    lines:
      - who: belova
        text:
          en: What else?
          ru: Что ещё?
    choices:
      - id: frames
        text:
          en: Look at these three frames.
          ru: Посмотрите на эти три кадра.
        if: [has ghost_frames, not shown_ghost_frames_belova]
        do: [show ghost_frames belova]
        next: belova_3_table
      - id: recording
        text:
          en: Take this cassette. It's enough to have me shot.
          ru: Возьмите кассету. Её хватит, чтобы меня расстрелять.
        if: [has recording, not shown_recording_belova]
        do: [show recording belova, stress +5]
        next: belova_3_table
      - id: folder
        text:
          en: Let me read your folder.
          ru: Дайте мне прочесть вашу папку.
        if: [not has contour_file, not asked_folder]
        do: [set asked_folder]
        next: belova_3_folder
      - id: done
        text:
          en: That's all I have.
          ru: Больше у меня ничего нет.
        next: belova_3_end
    otherwise:
      next: belova_3_end

  belova_3_folder:
    lines:
      - who: belova
        text:
          en: >-
            No. It is the only copy, and I do not yet know whose man you are. It may be that you do not know either.
          ru: Нет. Это единственный экземпляр, а я пока не знаю, чей вы человек. Возможно, вы и сами не знаете.
        if: [belova < 3]
      - who: narrator
        text:
          en: She has held it so long that her arms stay crossed for a moment after it is on the desk.
          ru: Она держала её так долго, что руки ещё секунду остаются скрещёнными, когда папка уже лежит на столе.
        if: [belova >= 3]
      - who: belova
        text:
          en: >-
            Contour-13. Read the last sheet first. If they come for me, you found it in the corridor. If the moment
            comes, put it in front of me as if I had never seen it: it must be entered as received from the post.
          ru: >-
            «Контур-13». Начните с последнего листа. Если за мной придут, вы нашли её в коридоре. Если дойдёт до
            дела, положите её передо мной, будто я её не видела: она должна поступить с поста, под запись.
        if: [belova >= 3]
        do: [gain contour_file]
    otherwise:
      next: belova_3_table

  belova_3_end:
    lines:
      - who: belova
        text:
          en: >-
            My mother was a pharmacist. She weighed everything twice, and the queue hated her. In thirty years she
            caught one mistake, one, in a child's prescription. She used to say that it had been a very full life. I
            do not know why I am telling you this. Strike it out.
          ru: >-
            Моя мать была провизором. Всё взвешивала дважды, и очередь её ненавидела. За тридцать лет она поймала
            одну ошибку, одну, в детском рецепте. Говорила, что прожила очень насыщенную жизнь. Не знаю, зачем я вам
            это рассказываю. Вычеркните.
        if: [belova >= 4]
      - who: belova
        text:
          en: >-
            I had hoped for more from you, on no evidence but the surname. That was unprofessional, and I shall not
            repeat it.
          ru: >-
            Я ждала от вас большего, не имея на то оснований, кроме фамилии. Это было непрофессионально, и больше не
            повторится.
        if: [belova < 2]
      - who: belova
        text:
          en: >-
            His car has not left the yard and the driver has been told not to keep the engine warm. I shall stay
            near him. Drink your tea, Captain, there is a skin on it.
          ru: >-
            Его машина со двора не ушла, и водителю велено мотор не греть. Я буду рядом с ним. Выпейте чай, капитан,
            он уже плёнкой подёрнулся.

  maya_2:
    lines:
      - who: maya
        text:
          en: >-
            Papa, it came out. I didn't pull it, honestly, it was the pillow. There's hardly any blood. It's so
            small. It felt much bigger from inside.
          ru: >-
            Пап, он выпал. Я не дёргала, честно, это подушка. Крови почти нет. Он такой маленький. Изнутри казался
            гораздо больше.
      - who: maya
        text:
          en: My tooth, I mean. I was going to tell you before. I was saving it for Sunday.
          ru: Ну, зуб. Я тебе раньше хотела сказать. Я его до воскресенья берегла.
        if: [not knows_tooth]
      - who: maya
        text:
          en: >-
            Mama says you're coming on Sunday, with potatoes. She said it in her ordinary voice, but then she took
            the big tablecloth out to see if it's got any stains. In the middle of the night.
          ru: >-
            Мама говорит, ты в воскресенье придёшь, с картошкой. Она это обычным голосом сказала, а сама потом
            большую скатерть достала, посмотреть, нет ли пятен. Посреди ночи.
        if: [promised_sunday]
      - who: maya
        text:
          en: >-
            I can't get back to sleep now. The dogs are barking at the army base, all of them at once. Will you do
            the song? The one with no words?
          ru: Я теперь уснуть не могу. В части собаки лают, все сразу. Споёшь ту песню? Которая без слов?
    choices:
      - id: listen
        text:
          en: "(Hum it, with your eyes on the screens.)"
          ru: "(Напеть, не отрывая глаз от экранов.)"
        do: [set sang]
        next: maya_2_song
      - id: cellar
        text:
          en: Maya, wake Mama. Tell her I said to take Grandpa and look for the jam in the cellar. Now.
          ru: Майя, разбуди маму. Скажи, я велел взять дедушку и поискать в погребе варенье. Сейчас.
        do: [stress +5, set sent_to_cellar]
        next: maya_2_cellar
      - id: busy
        text:
          en: I can't, there are people here. Count sheep.
          ru: Не могу, тут люди. Посчитай овец.
        do: [family -1]
        next: maya_2_busy
    otherwise:
      next: maya_2_herself

  maya_2_song:
    lines:
      - who: narrator
        text:
          en: >-
            It has five notes, and your father used to hum it over the stock ledgers. On the second time round she
            comes in, a little flat, whistling through the gap.
          ru: >-
            В ней пять нот, отец мычал её над складскими ведомостями. На втором круге она подхватывает, чуть
            фальшиво, с присвистом на месте зуба.
      - who: maya
        text:
          en: >-
            You did the end wrong, but it still works. I'll put the tooth in a matchbox. It's for you. You can take
            it to work.
          ru: >-
            Ты конец переврал, но всё равно действует. Я зуб в спичечный коробок положу. Это тебе. Можешь на работу
            носить.
        do: [family +1]

  maya_2_cellar:
    lines:
      - who: maya
        text:
          en: >-
            At night? We haven't got any jam. Oh. Is it a password? It's a password, isn't it. I'll tell her exactly
            the same, with the same voice.
          ru: >-
            Ночью? У нас же нет варенья. А. Это пароль? Это пароль, да? Я ей точно так же скажу, таким же голосом.
        do: [family +1]

  maya_2_busy:
    lines:
      - who: maya
        text:
          en: I've never seen a sheep. I'll count dogs. Say hello to the people.
          ru: Я овец никогда не видела. Я собак посчитаю. Передавай людям привет.

  maya_2_herself:
    lines:
      - who: maya
        text:
          en: Then I'll do it, and you listen. You probably need it more, you've got to stay up.
          ru: Тогда я сама спою, а ты слушай. Тебе, наверное, нужнее, тебе же ещё сидеть.
        do: [family +1]

  maya_2_missed:
    lines:
      - who: maya
        text:
          en: Machine, it's me again. Tell Papa it came out. He'll know what. Or he won't, but tell him anyway.
          ru: >-
            Автомат, это опять я. Передайте папе, что он выпал. Он поймёт кто. Или не поймёт, но вы всё равно
            передайте.

  lanskoy_last:
    lines:
      - who: narrator
        text:
          en: >-
            Lanskoy comes in without the kettle. He takes the second operator's seat, which nobody has sat in since
            the autumn drill, and lays both hands flat on his knees.
          ru: >-
            Ланской входит без чайника. Садится на место второго оператора, где с осенних учений никто не сидел, и
            кладёт ладони на колени.
      - who: lanskoy
        text:
          en: >-
            They're taking my statement at six. Until then there's nobody to replace me, so you'll have to put up
            with it.
          ru: С меня в шесть снимут показания. До тех пор заменить некем, так что потерпите.
        if: [reported_lanskoy]
      - who: lanskoy
        text:
          en: >-
            I rang Zarechensk from the server room, I know it's not allowed. Her mother answered. Nastya's asleep,
            and I said not to wake her. Now I keep thinking that I should have said to wake her. But what would I
            have told her? That the cabinet's warm?
          ru: >-
            Я из серверной в Зареченск звонил, знаю, что нельзя. Тёща подошла. Настя спит, и я сказал не будить. А
            теперь всё думаю, что надо было разбудить. Только что бы я ей сказал? Что шкаф тёплый?
        if: [lanskoy >= 4]
      - who: lanskoy
        text:
          en: >-
            I've been ordered to the second key. And the cabinet's stopped. The reel ran out and it just clicked
            off, as if it wasn't needed any more. That's good, isn't it? Tell me it's good.
          ru: >-
            Мне приказано ко второму ключу. А шкаф встал. Катушка кончилась, и он просто щёлкнул, будто больше не
            нужен. Это же хорошо? Скажите, что это хорошо.
    choices:
      - id: reassure
        text:
          en: >-
            I don't know, Mitya. But whatever comes, we'll look at it properly, and you won't be deciding it alone.
          ru: Не знаю, Митя. Но что бы ни пришло, мы его рассмотрим как следует, и решать ты будешь не один.
        do: [lanskoy +1]
        next: lanskoy_last_steady
      - id: snap
        text:
          en: Pull yourself together. And put that fish away.
          ru: Возьмите себя в руки. И уберите эту рыбу.
        do: [lanskoy -1]
        next: lanskoy_last_snapped
    otherwise:
      next: lanskoy_last_key

  lanskoy_last_steady:
    lines:
      - who: lanskoy
        text:
          en: That's funny. If you'd said it was good I'd have been sick, I think. And like this it's bearable.
          ru: Странно. Скажи вы, что хорошо, меня бы, наверное, вырвало. А так ничего, терпимо.
    otherwise:
      next: lanskoy_last_key

  lanskoy_last_snapped:
    lines:
      - who: lanskoy
        text:
          en: Yes, sir. It doesn't come off. It's on the same ring as the key.
          ru: Есть. Она не снимается. Она на одном кольце с ключом.
    otherwise:
      next: lanskoy_last_key

  lanskoy_last_key:
    lines:
      - who: narrator
        text:
          en: >-
            The key hangs from his fist, with the plastic fish beside it. He is looking at it as though someone had
            asked him to hold it in the street and had not come back.
          ru: >-
            Ключ свисает у него из кулака, рядом с пластмассовой рыбкой. Он смотрит на него так, будто на улице
            попросили подержать и не вернулись.
    choices:
      - id: key
        text:
          en: Give it to me, Mitya. Then it wasn't you, whatever happens.
          ru: Отдай его мне, Митя. Тогда это будешь не ты, что бы ни случилось.
        next: lanskoy_last_asked
      - id: keep
        text:
          en: Keep hold of it. That's why there are two of us.
          ru: Держи крепче. Для того нас и двое.
        next: lanskoy_last_kept

  lanskoy_last_asked:
    lines:
      - who: lanskoy
        text:
          en: >-
            I can't, Comrade Captain. I've already done one thing because somebody asked nicely. I signed for this
            one.
          ru: Не могу, товарищ капитан. Я уже один раз сделал, как по-хорошему попросили. А за него я расписывался.
        if: [lanskoy < 3]
      - who: lanskoy
        text:
          en: >-
            That's eight years, for both of us. Here. No, leave the fish on. I'll want it back afterwards, so there
            has to be an afterwards.
          ru: >-
            Это восемь лет, обоим. Держите. Нет, рыбку не снимайте. Я её потом обратно попрошу, так что пусть будет
            какое-нибудь потом.
        if: [lanskoy >= 3]
        do: [gain second_key]

  lanskoy_last_kept:
    lines:
      - who: lanskoy
        text:
          en: Two of us. Yes. Only don't count to three, all right? I always go on two. Just nod.
          ru: Двое. Да. Только не считайте до трёх, ладно? Я всегда на «два» дёргаюсь. Просто кивните.
