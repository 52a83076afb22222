# 03:00 to 03:50.
schema: 1
scenes:
  night_radio:
    lines:
      - who: narrator
        text:
          en: >-
            The receiver behind you, left between stations, finds the night programme by itself. A woman is reading
            out requests: a waltz for the crew of a dredger, and anything at all for a man in hospital who cannot
            sleep.
          ru: >-
            Приёмник за спиной, оставленный между станциями, сам находит ночную программу. Женщина читает заявки:
            вальс для экипажа земснаряда и что угодно для человека, который лежит в больнице и не может уснуть.
      - who: narrator
        text:
          en: An Astrean station drifts in underneath her. It is playing the same waltz, about a bar behind.
          ru: Из-под неё наплывает астрейская станция. Там играют тот же вальс, с отставанием примерно на такт.

  after_the_minister:
    lines:
      - who: lanskoy
        text:
          en: >-
            (On the intercom.) They've just said on the radio that sabotage is not ruled out at the compressor
            station. According to military specialists. Who would that be, I wonder? We're the only ones who saw it.
          ru: >-
            (По селектору.) Сейчас по радио сказали, что на компрессорной не исключается диверсия. По оценке военных
            специалистов. Это кто же, интересно? Её ведь, кроме нас, никто не видел.
        if: [obliged_khramov]
      - who: lanskoy
        text:
          en: >-
            (On the intercom.) I've been to that compressor station, we went with the school. They gave us each a
            bun and let us turn a wheel that wasn't joined to anything. I don't know why I'm telling you. Over.
          ru: >-
            (По селектору.) А я на этой компрессорной был, нас от школы возили. Дали по булочке и разрешили
            покрутить колесо, которое ни к чему не приделано. Не знаю, зачем я это вам говорю. Отбой.
        if: [not obliged_khramov]

  laundry:
    lines:
      - who: laundry
        text:
          en: >-
            Hello, is that the bathhouse? This is the laundry. We've got your thirteen sets here, they've been ready
            since Thursday. Is somebody coming for them or what?
          ru: >-
            Алло, это баня? Прачечная беспокоит. У нас тут ваши тринадцать комплектов, с четверга лежат. За ними
            придёт кто-нибудь или как?
    choices:
      - id: wrong
        text:
          en: You have the wrong number.
          ru: Вы ошиблись номером.
        next: laundry_wrong
      - id: who
        text:
          en: This number isn't in any book. Who gave it to you?
          ru: Этого номера нет ни в одном справочнике. Кто вам его дал?
        do: [stress +5]
        next: laundry_who
      - id: play
        text:
          en: Bathhouse here. Starched, are they?
          ru: Баня слушает. Накрахмалили?
        next: laundry_play
    otherwise:
      next: laundry_silent

  laundry_wrong:
    lines:
      - who: laundry
        text:
          en: >-
            How can it be wrong, dear, when it's on the ticket? I dial what's written. I've been on nights for nine
            years and it's never once been wrong.
          ru: >-
            Как же ошиблась, милый, когда он в квитанции стоит? Что написано, то и набираю. Девять лет в ночную, ни
            разу не ошибалась.
    otherwise:
      next: laundry_end

  laundry_who:
    lines:
      - who: laundry
        text:
          en: >-
            Nobody gave it, it's on the ticket. And there's no need for that voice. You're on your own there, are
            you? All night, till six? Well, that's hard.
          ru: >-
            Никто не давал, он в квитанции. И не надо таким голосом. Вы там один, что ли? Всю ночь, до шести? Да,
            тяжело.
    otherwise:
      next: laundry_end

  laundry_play:
    lines:
      - who: laundry
        text:
          en: >-
            Starched and ironed, the way the gentleman asked. He said it all had to be clean by five. I said, who's
            going to look at it at five?
          ru: >-
            И накрахмалили, и отгладили, как заказчик просил. Сказал, чтобы к пяти всё было чисто. Я говорю: да кто
            в пять смотреть-то будет?
    otherwise:
      next: laundry_end

  laundry_silent:
    lines:
      - who: laundry
        text:
          en: >-
            Not talking. They never talk. Zina, there's somebody there, he's breathing. Put down that he answered.
          ru: Молчит. Все они молчат. Зин, там есть кто-то, дышит. Запиши, что ответил.
    otherwise:
      next: laundry_end

  laundry_end:
    lines:
      - who: narrator
        text:
          en: She hangs up. A second later, on the same line, somebody else does.
          ru: Она кладёт трубку. Секундой позже на той же линии кладёт трубку кто-то ещё.
        do: [stress +6, set heard_laundry]

  laundry_missed:
    lines:
      - who: laundry
        text:
          en: Laundry here. Thirteen sets. We only keep things till morning, after that we're not responsible.
          ru: Это прачечная. Тринадцать комплектов. Храним только до утра, дальше мы не отвечаем.

  adrian_1:
    lines:
      - who: narrator
        text:
          en: >-
            The black telephone has no dial and no inventory number. In six years you have only ever dusted it. The
            line sounds like a very long corridor.
          ru: >-
            У чёрного телефона нет ни диска, ни инвентарного номера. За шесть лет вы только стирали с него пыль.
            Линия звучит как очень длинный коридор.
      - who: adrian
        text:
          en: >-
            Good night. No, excuse me, with you that is for leaving. Good evening. My name is Adrian. I sit four
            hundred kilometres from you, in a chair I think much like yours. Meridian-4.
          ru: >-
            Спокойной ночи. Нет, простите, так у вас прощаются. Добрый вечер. Меня зовут Адриан. Я сижу в
            четырёхстах километрах от вас, в кресле, думаю, очень похожем. «Меридиан-4».
        do: [set heard_adrian]
      - who: adrian
        text:
          en: >-
            You picked up before the first ring had finished. One would think that you were waiting. Well, in this
            work all nights are the same night.
          ru: >-
            Вы сняли трубку, не дослушав первого звонка. Можно подумать, вы ждали. Что ж, на этой работе все ночи
            одна и та же ночь.
        if: [new_shift_plus]
      - who: adrian
        text:
          en: >-
            For this call they can shoot you and put me in prison, we are more humane. So I am asking one minute
            only. Will you give it?
          ru: >-
            За этот разговор вас могут расстрелять, а меня посадить, мы гуманнее. Поэтому я прошу только одну
            минуту. Вы дадите?
    choices:
      - id: listen
        text:
          en: One minute.
          ru: Одна минута.
        do: [adrian +1]
        next: adrian_1_warning
      - id: provocation
        text:
          en: This is a provocation. Which department are you from?
          ru: Это провокация. Вы из какого отдела?
        do: [stress +5]
        next: adrian_1_doubted
      - id: never
        text:
          en: Never ring this number again.
          ru: Никогда больше сюда не звоните.
        do: [set line_closed]
        next: adrian_1_closed
    otherwise:
      next: adrian_1_doubted

  adrian_1_doubted:
    lines:
      - who: adrian
        text:
          en: >-
            You do not trust me. That is correct, I would be worried if you did. Keep exactly this feeling, please,
            and turn it also to your screens. I will say the rest, or I will go.
          ru: >-
            Вы мне не верите. Это правильно, я бы волновался, если бы верили. Сохраните, пожалуйста, именно это
            чувство и поверните его также к вашим экранам. Я скажу остальное, или я уйду.
    choices:
      - id: listen
        text:
          en: Say the rest.
          ru: Говорите остальное.
        do: [adrian +1]
        next: adrian_1_warning
      - id: threaten
        text:
          en: I'm timing this call. So is somebody else, I expect.
          ru: Я засекаю время разговора. Думаю, не я один.
        do: [adrian -1]
        next: adrian_1_parting
    otherwise:
      next: adrian_1_parting

  adrian_1_warning:
    lines:
      - who: adrian
        text:
          en: >-
            Do not believe the screens tonight. Three times this month your side has gone to readiness because of
            our launches. We made no launches. We listened to you getting up and we did not understand what had
            woken you.
          ru: >-
            Не верьте сегодня экранам. Три раза за этот месяц ваша сторона поднимала готовность из-за наших пусков.
            Мы не делали пусков. Мы слушали, как вы вскакиваете, и не понимали, что вас разбудило.
      - who: adrian
        text:
          en: >-
            It has happened once before, and then also this telephone rang. The seventeenth of May, sixty-nine. You
            have a book there, where everybody signs. Look who was in your chair.
          ru: >-
            Так уже было один раз, и тогда этот телефон тоже звонил. Семнадцатое мая шестьдесят девятого. У вас там
            есть книга, где все расписываются. Посмотрите, кто сидел в вашем кресле.
        do: [set knows_date]
      - who: adrian
        text:
          en: It is awkward to speak to a serial number. May I know what they call you?
          ru: Неудобно разговаривать с позывным. Можно узнать, как вас зовут?
    choices:
      - id: name
        text:
          en: Alexander. Alexander Slutsky.
          ru: Александр. Александр Слуцкий.
        do: [adrian +1, set gave_name, stress +5]
        next: adrian_1_named
      - id: callsign
        text:
          en: Granit will do.
          ru: Хватит и «Гранита».
        next: adrian_1_parting
    otherwise:
      next: adrian_1_parting

  adrian_1_named:
    lines:
      - who: narrator
        text:
          en: The corridor in the receiver is quiet for so long that you look at the cord.
          ru: Коридор в трубке молчит так долго, что вы проверяете шнур.
      - who: adrian
        text:
          en: >-
            Slutsky. Yes. Naturally, they would put the son in the same chair, it is so like them. Read the book,
            Alexander. I will ring when I have something you can check.
          ru: >-
            Слуцкий. Да. Разумеется, они посадили сына в то же кресло, это так на них похоже. Прочитайте книгу,
            Александр. Я позвоню, когда у меня будет то, что можно проверить.

  adrian_1_parting:
    lines:
      - who: adrian
        text:
          en: >-
            As you wish. Words are cheap, and mine are with an accent. Next time I will bring something that you can
            check against a clock.
          ru: >-
            Как хотите. Слова стоят дёшево, а мои ещё и с акцентом. В следующий раз я принесу то, что можно сверить
            по часам.

  adrian_1_closed:
    lines:
      - who: adrian
        text:
          en: I understand. You have somebody at home, probably. I also. I hope very much that I am an old fool.
          ru: Понимаю. У вас, наверное, кто-то есть дома. У меня тоже. Я очень надеюсь, что я старый дурак.

  adrian_missed:
    lines:
      - who: narrator
        text:
          en: >-
            The black telephone stops in the middle of a ring. It has no answering machine. In the dust on its
            receiver there is no mark of a hand.
          ru: >-
            Чёрный телефон обрывает звонок на середине. Автоответчика у него нет. На пыльной трубке не осталось
            следа руки.

  elena:
    lines:
      - who: elena
        text:
          en: >-
            It's me. Nothing's happened, don't do the voice. I found the stool by the telephone and worked out the
            rest.
          ru: Это я. Ничего не случилось, не делай этот голос. Я нашла у телефона табуретку и остальное вычислила.
      - who: elena
        text:
          en: >-
            Sasha, a place has come up at the home in Zarechensk. They'll hold it till Monday. Yesterday he put the
            kettle on with no water in it and stood there waiting. I'm not even his daughter-in-law any more, on
            paper.
          ru: >-
            Саша, в зареченском интернате освободилось место. Держат до понедельника. Вчера он поставил чайник без
            воды и стоял ждал. Я ведь ему по бумагам уже даже не невестка.
      - who: elena
        text:
          en: >-
            I'm not asking you to come back. I'm asking you to say something, so that it isn't only me who decided.
          ru: Я не прошу тебя возвращаться. Я прошу что-нибудь сказать, чтобы это не я одна решила.
    choices:
      - id: listen
        text:
          en: Tell me how he is. Properly. I've got a few minutes.
          ru: Расскажи, как он. По-настоящему. У меня есть несколько минут.
        next: elena_heard
      - id: sign
        text:
          en: Take the place. I'll sign it. Let it be me who decided.
          ru: Бери место. Я подпишу. Пусть это буду я.
        do: [stress +5]
        next: elena_sign
      - id: not_now
        text:
          en: Lena, not on shift.
          ru: Лена, не на смене.
        do: [family -1]
        next: elena_cold
    otherwise:
      next: elena_silence

  elena_heard:
    lines:
      - who: elena
        text:
          en: >-
            He doesn't know the flat. He doesn't know what a fork is for, some days. But he winds his watch, and
            every night at about this time he picks up the telephone and says nothing into it. I've timed it. Forty
            seconds. Then he puts it down and he's happy.
          ru: >-
            Квартиру не узнаёт. В иные дни не помнит, зачем вилка. Но часы заводит, и каждую ночь примерно в это
            время снимает трубку и молчит в неё. Я засекала. Сорок секунд. Потом кладёт и весь светится.
      - who: elena
        text:
          en: >-
            Twenty years a storekeeper, and never a word about why they threw him out. And now he'd tell us, I
            think, only he can't find it. Will you come on Sunday?
          ru: >-
            Двадцать лет кладовщиком, и ни слова, за что его выгнали. А теперь он бы, наверное, рассказал, да найти
            не может. Ты в воскресенье придёшь?
    choices:
      - id: promise
        text:
          en: I'll come. We'll decide together, in the kitchen.
          ru: Приду. Решим вместе, на кухне.
        do: [family +1, set promised_sunday]
        next: elena_sunday
      - id: roster
        text:
          en: If the roster doesn't change. I won't promise what I don't know.
          ru: Если график не сдвинут. Не хочу обещать, чего не знаю.
        do: [family +1]
        next: elena_roster
    otherwise:
      do: [family +1]
      next: elena_roster

  elena_sunday:
    lines:
      - who: elena
        text:
          en: Then bring potatoes. And don't bring her anything that needs batteries. Go on, watch your sky.
          ru: Тогда картошки принеси. И не покупай ей ничего на батарейках. Иди, смотри своё небо.

  elena_roster:
    lines:
      - who: elena
        text:
          en: >-
            That's the most honest thing about you and I never could stand it. All right. I'll lay for four and
            we'll see.
          ru: >-
            Вот это в тебе самое честное, и этого я никогда не выносила. Ладно. Накрою на четверых, а там посмотрим.

  elena_sign:
    lines:
      - who: elena
        text:
          en: >-
            I thought I wanted you to say that. How odd. Don't sign anything yet. I'll hide the matches, and we'll
            last another week.
          ru: >-
            Я думала, я этого от тебя и хочу. Надо же. Не подписывай пока ничего. Спрячу спички, ещё неделю
            протянем.
        do: [family +1]

  elena_cold:
    lines:
      - who: elena
        text:
          en: No. Of course. It's just that there isn't any other time, Sasha. I checked, for nine years.
          ru: Да. Конечно. Просто другого времени не бывает, Саша. Я девять лет проверяла.

  elena_silence:
    lines:
      - who: elena
        text:
          en: >-
            You and he are very alike on the telephone. Never mind. I've said it aloud, that's something. Put your
            scarf on when you come up.
          ru: >-
            Вы с ним по телефону очень похожи. Ничего. Я хоть вслух это сказала. Шарф надень, когда наверх пойдёшь.

  elena_missed:
    lines:
      - who: elena
        text:
          en: >-
            It's Lena. It's about your father, and it isn't urgent. It hasn't been urgent for about a year now. Ring
            when you can.
          ru: Это Лена. Я насчёт отца, не срочно. Оно уже год как не срочно. Позвони, когда сможешь.

  second_alarm:
    lines:
      - who: narrator
        text:
          en: >-
            The siren again. This time the point on the screen does not go out. It swells a little, like a drop
            about to fall, and stays.
          ru: >-
            Снова сирена. На этот раз точка на экране не гаснет. Она чуть набухает, как капля на кране, и остаётся.

  sedykh_second:
    lines:
      - who: sedykh
        text:
          en: >-
            Sedykh. Civil defence is ringing me, and they never ring. Something is burning near the border. Did it
            come down, or is it going up?
          ru: >-
            Седых. Мне звонит гражданская оборона, а они никогда не звонят. У границы что-то горит. Оно прилетело
            или оно взлетает?
    choices:
      - id: working
        text:
          en: I'm waiting for the heat curve and the seismograph. They'll tell us which.
          ru: Жду тепловую кривую и сейсмограф. Они и скажут.
        next: sedykh_second_wait
      - id: lie
        text:
          en: The equipment's slow tonight. It isn't my fault.
          ru: Аппаратура сегодня тормозит. Я тут ни при чём.
        do: [stress +5]
        next: sedykh_second_lie
    otherwise:
      next: sedykh_second_wait

  sedykh_second_wait:
    lines:
      - who: sedykh
        text:
          en: >-
            If there are people under that, the fire engines are waiting on your form, because I cannot send them
            into a strike. Bear it in mind. Do not let it hurry you.
          ru: >-
            Если там люди, то пожарные ждут вашего бланка, потому что под удар я их послать не могу. Имейте это в
            виду. Но не торопитесь из-за этого.

  sedykh_second_lie:
    lines:
      - who: sedykh
        text:
          en: I have your equipment's self-test in front of me. It is the only one of us in good health. Work.
          ru: Передо мной протокол самопроверки вашей аппаратуры. Она из нас единственная здорова. Работайте.
        do: [stress +8]

  khramov_1:
    lines:
      - who: khramov
        text:
          en: >-
            Alexander Petrovich? Khramov. No, no, don't stand up, I can hear you standing up. I'm ringing quite
            informally, I happened not to be asleep.
          ru: >-
            Александр Петрович? Храмов. Нет-нет, не вставайте, я же слышу, что вы встаёте. Я совершенно
            по-домашнему, просто не спалось.
      - who: khramov
        text:
          en: >-
            This unpleasantness near the border. There is a view that the pipes were old. It's a rather dispiriting
            view, since they were replaced last year, I cut the ribbon myself. And there's another view, that our
            neighbours had a hand in it.
          ru: >-
            Эта неприятность у границы. Есть мнение, что трубы были старые. Мнение довольно унылое, поскольку их в
            прошлом году заменили, я сам ленточку резал. А есть мнение, что не обошлось без соседей.
      - who: khramov
        text:
          en: >-
            Nobody's asking you to assert anything. One merely wonders whether outside interference can be entirely
            ruled out. It can't entirely, can it?
          ru: >-
            Никто не просит вас ничего утверждать. Просто хотелось бы понимать, можно ли полностью исключить внешнее
            воздействие. Ведь полностью нельзя?
    choices:
      - id: truth
        text:
          en: Nothing flew there, Comrade Minister. I can rule it out, and I have.
          ru: Туда ничего не прилетало, товарищ министр. Исключить можно, я исключаю.
        next: khramov_1_truth
      - id: convenient
        text:
          en: Nothing can be ruled out entirely.
          ru: Полностью исключить ничего нельзя.
        do: [command +1, belova -1, stress +5, set obliged_khramov]
        next: khramov_1_pleased
      - id: channel
        text:
          en: I report only to the Centre, Comrade Minister.
          ru: Я докладываю только Центру, товарищ министр.
        next: khramov_1_channel
    otherwise:
      next: khramov_1_channel

  khramov_1_truth:
    lines:
      - who: khramov
        text:
          en: >-
            How enviable, to be so certain. It runs in the family, I'm told. And how is your father? Still with us?
            Do give him my regards, if he's receiving them.
          ru: >-
            Завидная уверенность. Это у вас, говорят, семейное. Как, кстати, батюшка? Жив? Кланяйтесь ему, если он
            ещё принимает поклоны.
        do: [stress +8]

  khramov_1_pleased:
    lines:
      - who: khramov
        text:
          en: >-
            There, you see. That's the answer of a man who thinks on the scale of the state. You're on the list for
            a flat, I believe? Lists are living things. They move.
          ru: >-
            Ну вот видите. Ответ человека, мыслящего государственно. Вы ведь, кажется, стоите в очереди на квартиру?
            Очередь, знаете, живой организм. Она движется.

  khramov_1_channel:
    lines:
      - who: khramov
        text:
          en: >-
            Quite right. Order above all. I'll put it that the duty officer raised no objection, then. No? Well,
            I'll find some way of putting it.
          ru: >-
            И правильно. Порядок прежде всего. Тогда я напишу, что дежурный не возражал. Нет? Ну, я как-нибудь
            сформулирую.

  khramov_missed:
    lines:
      - who: khramov
        text:
          en: >-
            Khramov here. Busy, I quite understand. Then we shall have to manage without your opinion, and without
            it things tend to go rather faster.
          ru: >-
            Это Храмов. Заняты, прекрасно понимаю. Что ж, придётся обойтись без вашего мнения, а без него всё обычно
            идёт несколько быстрее.

  belova_1:
    lines:
      - who: narrator
        text:
          en: >-
            A thin woman in a wet greatcoat is in the room before the door has finished opening. She holds a grey
            folder against her chest with both arms.
          ru: >-
            Худая женщина в мокрой шинели оказывается в комнате раньше, чем дверь успевает открыться до конца. Серую
            папку она прижимает к груди обеими руками.
      - who: belova
        text:
          en: >-
            Major Belova, inspectorate. Stay seated. Your wall clock is two minutes fast. I am looking into the
            alarms of the fourth, the eleventh and the nineteenth. You were not on duty for any of them, which is
            why I am talking to you.
          ru: >-
            Майор Белова, инспекция. Сидите. У вас настенные часы спешат на две минуты. Я разбираю тревоги
            четвёртого, одиннадцатого и девятнадцатого числа. Ни в одну из них вы не дежурили, поэтому я говорю с
            вами.
      - who: belova
        text:
          en: >-
            I have already been read your answer to the Minister. Nine people died at that station. I note that you
            are obliging.
          ru: >-
            Ваш ответ министру мне уже зачитали. На той станции погибло девять человек. Отмечаю, что вы человек
            сговорчивый.
        if: [obliged_khramov]
      - who: belova
        text:
          en: >-
            One question, and I ask each question once. Has anything happened on this shift that is not in the log?
          ru: Один вопрос, и каждый вопрос я задаю один раз. Было ли за эту смену что-нибудь, чего нет в журнале?
    choices:
      - id: truth
        text:
          en: Yes. Calls on lines that shouldn't ring. I don't understand them yet.
          ru: Было. Звонки по линиям, которые звонить не должны. Я их пока не понимаю.
        do: [belova +1]
        next: belova_1_truth
      - id: lie
        text:
          en: Nothing, Comrade Major. A quiet night.
          ru: Никак нет, товарищ майор. Ночь спокойная.
        do: [suspicion +1, stress +5]
        next: belova_1_lie
      - id: why
        text:
          en: What was wrong with those three alarms?
          ru: А что не так с теми тремя тревогами?
        next: belova_1_why
    otherwise:
      next: belova_1_end

  belova_1_why:
    lines:
      - who: belova
        text:
          en: >-
            They were too good. Real data is dirty, Captain. I was a radar engineer for eleven years and never saw a
            clean track. That was your question. Now answer mine.
          ru: >-
            Они слишком хорошие. Настоящие данные грязные, капитан. Я одиннадцать лет была инженером на радаре и ни
            разу не видела чистой трассы. Это был ваш вопрос. Теперь ответьте на мой.
    choices:
      - id: truth
        text:
          en: There have been calls that I haven't logged.
          ru: Были звонки, которые я не записал.
        do: [belova +1]
        next: belova_1_truth
      - id: lie
        text:
          en: It's all in the log.
          ru: Всё в журнале.
        do: [suspicion +1, stress +5]
        next: belova_1_lie
    otherwise:
      next: belova_1_end

  belova_1_truth:
    lines:
      - who: belova
        text:
          en: >-
            The laundry, I suppose. It rang on the other three nights as well, and the other three officers have
            forgotten it. I looked for that laundry for a week. It has very good locks for a laundry.
          ru: >-
            Прачечная, надо полагать. Она звонила и в те три ночи, и те трое дежурных об этом забыли. Я неделю
            искала эту прачечную. Для прачечной у неё очень хорошие замки.
        if: [heard_laundry]
      - who: narrator
        text:
          en: She uncaps her pen, holds it over the page, and caps it again.
          ru: Она снимает с ручки колпачок, держит перо над страницей и надевает колпачок обратно.
      - who: belova
        text:
          en: >-
            You are the fourth duty officer I have asked and the first to whom anything has ever happened. I shall
            not write that down yet.
          ru: >-
            Вы четвёртый дежурный, которого я спрашиваю, и первый, с кем хоть что-то происходило. Я это пока не
            записываю.
    otherwise:
      next: belova_1_end

  belova_1_lie:
    lines:
      - who: narrator
        text:
          en: She takes off her glasses. Without them her face is younger and much less patient.
          ru: Она снимает очки. Без них лицо у неё моложе и гораздо нетерпеливее.
      - who: belova
        text:
          en: >-
            The switchboard prints a slip for every call. I read them in the lift. Very well: a quiet night. That is
            how I shall put it, in quotation marks.
          ru: >-
            Коммутатор печатает талон на каждый звонок. Я прочла их в лифте. Хорошо: ночь спокойная. Так и запишу, в
            кавычках.
    otherwise:
      next: belova_1_end

  belova_1_end:
    lines:
      - who: belova
        text:
          en: >-
            I am leaving you my summary of those three nights. If you see something perfect, do not admire it. Go
            through it frame by frame.
          ru: >-
            Оставляю вам свою справку по тем трём ночам. Если увидите что-нибудь безупречное, не любуйтесь. Пройдите
            по кадрам.
        do: [set met_belova]
