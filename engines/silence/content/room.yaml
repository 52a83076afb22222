# What the rules call for at any hour: replies to reports, comforts, searches, and evidence shown.
schema: 1
scenes:
  act_begins:
    lines:
      - who: narrator
        text:
          en: >-
            Granit-9, sixty metres down, a night in February. The ventilation hums on one note. Three screens, two
            telephones, a button under glass. Until six in the morning the sky is your responsibility.
          ru: >-
            «Гранит-9», шестьдесят метров под землёй, февральская ночь. Вентиляция гудит на одной ноте. Три экрана,
            два телефона, кнопка под стеклом. До шести утра за небо отвечаете вы.
        if: [not since first]
      - who: narrator
        text:
          en: >-
            You have the feeling that you have already sat through this night. Your fingers know the safe's
            combination, and you do not ask them how.
          ru: Кажется, вы эту ночь уже отсидели. Пальцы помнят шифр сейфа, и вы не спрашиваете их откуда.
        if: [not since first, new_shift_plus]
      - who: narrator
        text:
          en: >-
            Three o'clock. You write "no change" in the log and rule a line under it. Somewhere overhead a
            snowplough goes by, and the spoon trembles in the cup.
          ru: >-
            Три часа. Вы пишете в журнале «без изменений» и подводите черту. Где-то наверху проходит
            снегоочиститель, и ложка в чашке дрожит.
        if: [since first, not since second]
      - who: narrator
        text:
          en: >-
            Ten to four, the hour at which drivers fall asleep. A pipe has begun to drip behind the safe. You put
            the lid of the first-aid tin under it, and now it ticks.
          ru: >-
            Без десяти четыре, час, когда засыпают шофёры. За сейфом начала капать труба. Вы подставляете крышку от
            аптечки, и теперь она тикает.
        if: [since second, not since finale]
      - who: narrator
        text:
          en: >-
            Four fifty-two. The lid behind the safe has overflowed, and a tongue of water is feeling its way across
            the floor towards the desk.
          ru: >-
            Четыре пятьдесят две. Крышка за сейфом переполнилась, и язычок воды ощупью пробирается по полу к столу.
        if: [since finale]

  report_warm:
    lines:
      - who: sedykh
        text:
          en: >-
            Received. Square, time, grounds, all in their places. If everyone reported like that I would still have
            a stomach.
          ru: >-
            Принято. Квадрат, время, основания, всё на своих местах. Если бы все так докладывали, у меня был бы
            желудок.
        if: [not since first]
      - who: sedykh
        text:
          en: Received, and it hangs together. I am passing it up without corrections. Carry on, Granit.
          ru: Принято, сходится. Передаю наверх без поправок. Работайте, «Гранит».
        if: [since first, not since second]
      - who: sedykh
        text:
          en: >-
            Received. I read that one aloud to the room, and it has become quieter here. Thank you, Captain. That
            was not for the log.
          ru: Принято. Этот я зачитал залу вслух, и стало потише. Спасибо, капитан. Это не для журнала.
        if: [since second, not since finale]
      - who: sedykh
        text:
          en: >-
            Received. So it is real. I had hoped that for once you would be wrong. I believe every word, for
            whatever good that does.
          ru: >-
            Принято. Значит, настоящая. Я надеялся, что вы хоть раз ошибётесь. Верю каждому слову, если от этого
            есть толк.
        if: [since finale]

  report_dry:
    lines:
      - who: sedykh
        text:
          en: Received. It will do for the file. I would not cross a river on it.
          ru: Принято. Для подшивки сойдёт. Реку по нему я бы переходить не стал.
        if: [not since second]
      - who: sedykh
        text:
          en: Received. Half of that you saw and half you supposed, and I am left to guess which half.
          ru: Принято. Половину вы видели, половину предположили, а мне гадать, которую.
        if: [since second, not since finale]
      - who: sedykh
        text:
          en: Received. It is not much to set against a machine, Slutsky. It is what we have.
          ru: Принято. Против машины этого немного, Слуцкий. Но другого у нас нет.
        if: [since finale]

  report_cold:
    lines:
      - who: sedykh
        text:
          en: >-
            I have written that down. Now I am reading it, and I wish I had not. Were you looking at the screens or
            at the wall?
          ru: Записал. Теперь читаю и жалею, что записал. Вы в экраны смотрели или в стену?
        if: [not since second]
        do: [stress +8]
      - who: sedykh
        text:
          en: >-
            That is not a report, it is a noise. People upstairs are asking me who else is trained on your desk, and
            I have begun to look for the list.
          ru: Это не доклад, это шум. Наверху спрашивают, кто ещё допущен к вашему пульту, и я начал искать список.
        if: [since second]
        do: [stress +8]

  report_missed:
    lines:
      - who: narrator
        text:
          en: >-
            The teletype raps out a single line: NO REPORT RECEIVED FROM POST. ASSESSED WITHOUT YOU. A copy goes to
            your personal file.
          ru: >-
            Телетайп выбивает одну строку: «ДОКЛАД С ПОСТА НЕ ПОСТУПИЛ. ОЦЕНЕНО БЕЗ ВАС». Копия идёт в личное дело.

  readiness_raised:
    lines:
      - who: narrator
        text:
          en: >-
            On the wall map a row of bulbs changes from white to yellow. In barracks that you will never see, men
            are being woken on your word.
          ru: >-
            На настенной карте ряд лампочек из белого становится жёлтым. В казармах, которых вы никогда не увидите,
            по вашему слову будят людей.
        if: [readiness < 3]
      - who: narrator
        text:
          en: >-
            The last white bulbs on the map go yellow. Across the border, a minute later, so do theirs. There is
            only one colour left.
          ru: >-
            Последние белые лампочки на карте желтеют. Через минуту желтеют и те, что за границей. В запасе остался
            один цвет.
        if: [readiness >= 3]

  hold_threat:
    lines:
      - who: sedykh
        text:
          en: >-
            I am listening to your Hold tone, Captain. In fifteen seconds I shall start listening to your
            replacement.
          ru: Я слушаю ваш зуммер, капитан. Через пятнадцать секунд начну слушать вашего сменщика.
        if: [caller sedykh]
        do: [stress +8]
      - who: belova
        text:
          en: Twenty seconds. That is about as long as it takes to hide something.
          ru: Двадцать секунд. Примерно столько нужно, чтобы что-нибудь спрятать.
        if: [caller belova]
        do: [stress +8]
      - who: khramov
        text:
          en: Do you know, I haven't been kept waiting since nineteen seventy-four. I remember that man very well.
          ru: А знаете, меня не заставляли ждать с семьдесят четвёртого года. Я того человека прекрасно помню.
        if: [caller khramov]
        do: [stress +8]
      - who: lanskoy
        text:
          en: Are you still there? I'd better hang up, hadn't I. I shouldn't have started.
          ru: Вы тут ещё? Я, наверное, положу. Зря я начал.
        if: [caller lanskoy]
      - who: maya
        text:
          en: Papa, it's beeping. I'll count to fifteen and then I'll go, my feet are cold.
          ru: Пап, тут пищит. Я до пятнадцати досчитаю и пойду, у меня ноги замёрзли.
        if: [caller maya]
      - who: elena
        text:
          en: I know this tune. I was married to it.
          ru: Эту мелодию я знаю. Я за ней замужем была.
        if: [caller elena]
      - who: laundry
        text:
          en: We can wait, dear. It's you that hasn't got long.
          ru: Мы-то подождём, милый. Это у вас времени мало.
        if: [caller laundry]

  handed_to_ratnikov:
    lines:
      - who: ratnikov
        text:
          en: Ratnikov. The captain is occupied. No. No. In the morning, if you still want to.
          ru: Ратников. Капитан занят. Нет. Нет. Утром, если не расхочется.

  handed_to_belova:
    lines:
      - who: belova
        text:
          en: >-
            Major Belova, inspectorate. Give your name, your position and the purpose of the call. How odd, they
            have rung off.
          ru: Майор Белова, инспекция. Назовите фамилию, должность и цель звонка. Надо же, отключились.

  ring_home:
    lines:
      - who: elena
        text:
          en: Sasha? You never ring from there. What's happened?
          ru: Саша? Ты оттуда никогда не звонишь. Что случилось?
    choices:
      - id: voice
        text:
          en: Nothing. I wanted to hear what the flat sounds like.
          ru: Ничего. Хотел послушать, как звучит квартира.
        next: ring_home_voice
      - id: papers
        text:
          en: Keep the documents and the warm things by the door tonight.
          ru: Держи сегодня документы и тёплые вещи у двери.
        do: [stress +5]
        next: ring_home_papers
    otherwise:
      next: ring_home_voice

  ring_home_voice:
    lines:
      - who: elena
        text:
          en: >-
            Well, listen. That's the fridge. That's the tap you were going to mend. That's your father, and the
            small one is Maya. Had enough? Then go and guard it.
          ru: >-
            Ну слушай. Это холодильник. Это кран, который ты собирался починить. Это твой отец, а вот это, потоньше,
            Майя. Наслушался? Тогда иди охраняй.
        do: [stress -12]

  ring_home_papers:
    lines:
      - who: elena
        text:
          en: They've been by the door since I married you. But I'll put her felt boots on top.
          ru: Они у двери с тех пор, как я за тебя вышла. Но валенки её я переложу наверх.

  recording:
    lines:
      - who: narrator
        text:
          en: >-
            You press the rubber cup of the duty recorder to the black receiver. The cassette begins to turn. It is
            evidence now, and it does not care against whom.
          ru: >-
            Вы прижимаете присоску дежурного магнитофона к чёрной трубке. Кассета трогается. Теперь это улика, и ей
            всё равно, против кого.

  ratnikov_moves:
    lines:
      - who: ratnikov
        text:
          en: Am I in your way? So I am. Look, then. It's a good screen. I'd trust it, in your place.
          ru: Мешаю? И верно. Ну смотри. Хороший экран. Я бы на твоём месте ему верил.

  safe_opened:
    lines:
      - who: narrator
        text:
          en: >-
            Seventeen, five, and the number of the shift with no name. The lower compartment opens with a smell of
            old glue, and a lamp lights somewhere in the guardroom. Inside are a reel of tape, a thin file and a
            pair of shoulder boards.
          ru: >-
            Семнадцать, пять и номер смены без фамилии. Нижнее отделение открывается, пахнув старым клеем, и где-то
            в караулке загорается лампочка. Внутри катушка плёнки, тонкое дело и пара погон.

  server_room:
    lines:
      - who: narrator
        text:
          en: >-
            The grey cabinet is as warm as a cow. Your cable goes in at one side and comes out at the other. In the
            pocket on its door some orderly person has left the complete documentation, headed CONTOUR-13.
          ru: >-
            Серый шкаф тёплый, как корова. Ваш кабель входит в него с одной стороны и выходит с другой. В кармане на
            дверце какой-то аккуратный человек оставил полный комплект документации с шапкой «Контур-13».

  search_announced:
    lines:
      - who: narrator
        text:
          en: >-
            The intercom clicks. The guardroom regrets that it must carry out a routine inspection of the post in
            one minute, and asks you not to move anything.
          ru: >-
            Щёлкает селектор. Караул с сожалением сообщает, что через минуту проведёт плановый осмотр поста, и
            просит ничего не перекладывать.
        do: [stress +8]

  search_made:
    lines:
      - who: narrator
        text:
          en: >-
            Two sergeants go through the desk, the safe and your pockets. Whatever was lying in the open leaves with
            them in a canvas bag. One of them lifts Maya's drawing, looks behind it, and pins it back straighter
            than it was.
          ru: >-
            Двое сержантов проходят стол, сейф и ваши карманы. Всё, что лежало на виду, уходит с ними в брезентовом
            мешке. Один приподнимает Майин рисунок, заглядывает за него и прикалывает обратно ровнее, чем было.

  water:
    lines:
      - who: narrator
        text:
          en: The water in the flask tastes of the flask. You hold it in your mouth until it is warm, and swallow.
          ru: Вода во фляжке отдаёт фляжкой. Вы держите её во рту, пока не согреется, и глотаете.

  drawing:
    lines:
      - who: narrator
        text:
          en: >-
            A house, a tree, and under the tree a long ladder going down to a man at a table. She has given him a
            sun of his own, underground, with eyelashes.
          ru: >-
            Дом, дерево, а под деревом длинная лестница вниз, к человеку за столом. Ему нарисовано отдельное солнце,
            подземное, с ресницами.
        if: [not since second]
      - who: narrator
        text:
          en: >-
            You had not noticed before that the ladder has a second, very small figure on it. It is not clear
            whether she is climbing down or waiting for you to come up.
          ru: >-
            Раньше вы не замечали, что на лестнице есть вторая фигурка, совсем маленькая. Непонятно, спускается она
            или ждёт, когда вы подниметесь.
        if: [since second]

  word_with_lanskoy:
    lines:
      - who: lanskoy
        text:
          en: >-
            Lieutenant Lanskoy here. All systems normal, Comrade Captain. Was there anything else? Well. It's
            snowing up top, they say.
          ru: Лейтенант Ланской. Аппаратура в норме, товарищ капитан. Что-нибудь ещё? Ну… Наверху, говорят, снег.
        if: [lanskoy < 2]
      - who: lanskoy
        text:
          en: >-
            If it's a boy, Nastya wants Arkady. I said, he'll have to live with that. What do you think of Pavel?
            Don't answer now, just carry it around a bit.
          ru: >-
            Если мальчик, Настя хочет Аркадия. Я говорю: ему же с этим жить. А Павел вам как? Сразу не отвечайте,
            поносите немножко.
        if: [lanskoy >= 2, not since second]
      - who: lanskoy
        text:
          en: >-
            I know a place below the dam where the perch bite on bare hooks. In May, say. You could bring your girl.
            I'm only saying it so there's something in the diary.
          ru: >-
            Я место знаю под плотиной, там окунь на голый крючок берёт. В мае, скажем. Дочку возьмёте. Это я так,
            чтобы в планах что-нибудь стояло.
        if: [lanskoy >= 2, since second]

  panic:
    lines:
      - who: narrator
        text:
          en: >-
            The sound goes out of the room. The screens are very far away, and somebody's hands are lying on your
            desk. Breathe in. Now out.
          ru: Из комнаты уходит звук. Экраны очень далеко, а на вашем столе лежат чьи-то руки. Вдох. Теперь выдох.

  shown_ghost_frames_belova:
    lines:
      - who: belova
        text:
          en: >-
            The same cloud three times. And there, in the corner, that is the edge of a splice. They did not even
            use a new reel. Captain, I could kiss you, and I shall put that in the form of a receipt.
          ru: >-
            Одно и то же облако трижды. А вот тут, в углу, край склейки. Даже новой катушки пожалели. Капитан, я бы
            вас расцеловала, и я оформлю это в виде расписки.
        do: [belova +1]

  shown_recording_belova:
    lines:
      - who: belova
        text:
          en: >-
            You have recorded yourself talking to the enemy, and you are giving it to the inspectorate. Either you
            are an idiot or it is all true. It goes in my inside pocket. It will be heard by whoever ought to hear
            it, and nobody before.
          ru: >-
            Вы записали свой разговор с противником и отдаёте его инспекции. Либо вы идиот, либо всё это правда.
            Кладу во внутренний карман. Его услышат те, кому положено, и никто до них.
        do: [belova +1]

  shown_contour_file_belova:
    lines:
      - who: belova
        text:
          en: >-
            Received from the duty post, one folder, thirty-one sheets. Now it exists. Together with proof that the
            thing was run, it is grounds for an arrest, provided that I trust the source.
          ru: >-
            Принята с дежурного поста папка, одна, тридцать один лист. Теперь она существует. Вместе с
            доказательством, что эту вещь запускали, это основание для ареста, если я доверяю источнику.

  shown_tape_ratnikov:
    lines:
      - who: narrator
        text:
          en: >-
            You thread the reel and turn up the volume. A young, cracked voice says, "Petya, my boy's at home.
            Petya, look once more. Please don't confirm it."
          ru: >-
            Вы заправляете плёнку и прибавляете громкость. Молодой сорванный голос говорит: «Петя, у меня пацан
            дома. Петя, посмотри ещё раз. Не подтверждай, прошу тебя».
      - who: ratnikov
        text:
          en: >-
            They told me it had been wiped. I testified that I'd demanded a launch. I've said it so often that I can
            remember doing it.
          ru: >-
            Мне сказали, её стёрли. Я показал, что требовал пуска. Я столько раз это повторял, что помню, как
            требовал.

  shown_missile_serial_ratnikov:
    lines:
      - who: ratnikov
        text:
          en: >-
            Forty-four seventeen. Yes. I went out to see her on Tuesday. It was to be the marshes, you know, empty
            marshes. Then they worked out that the machine wouldn't wake for marshes. Put it away. I know the
            number.
          ru: >-
            Сорок четыре семнадцать. Да. Я во вторник ездил на неё посмотреть. Сперва ведь были болота, пустые
            болота. Потом посчитали, что ради болот машина не проснётся. Убери. Я знаю номер.

  shown_contour_file_ratnikov:
    lines:
      - who: ratnikov
        text:
          en: >-
            I wrote it, Captain, I don't need to read it. Did you find a mistake in the reasoning? No. You only
            found that you don't like it.
          ru: >-
            Я это писал, капитан, мне читать незачем. Ошибку в рассуждении нашёл? Нет. Ты нашёл только, что тебе не
            нравится.
        do: [suspicion +1]

  shown_ghost_frames_lanskoy:
    lines:
      - who: lanskoy
        text:
          en: >-
            That's off the reel. That's my cabinet. I dusted it, Alexander Petrovich. I put a saucer under it where
            it dripped oil.
          ru: >-
            Это с катушки. Это мой шкаф. Я с него пыль вытирал, Александр Петрович. Я под него блюдце поставил, где
            масло капало.
