# The ten epilogues, and what becomes of the letter.
schema: 1
scenes:
  epilogue_false_dawn:
    lines:
      - who: narrator
        text:
          en: >-
            Nobody gives an order. Our readiness is seen across the border and answered, and the answer is seen
            here. Each step is correct and is taken by a competent person. It needs nineteen minutes.
          ru: >-
            Приказа не отдаёт никто. Нашу готовность видят за границей и отвечают на неё, ответ видят у нас. Каждый
            шаг правилен и сделан грамотным человеком. На всё уходит девятнадцать минут.
      - who: sedykh
        text:
          en: >-
            Granit, Centre. There is no need to report these. I can see them myself. I only wanted to ask about that
            first one, the one you were so sure of. What was it, in the end?
          ru: >-
            «Гранит», я Центр. Эти можете не докладывать. Эти я сам вижу. Я только хотел спросить про тот, в котором
            вы были так уверены. Что это всё-таки было?
      - who: narrator
        text:
          en: >-
            In the periscope the sky lightens in the south, hours early, and then in the west. A cock crows in the
            village by the gate. The snow on the fence posts begins to drip.
          ru: >-
            В перископе светлеет на юге, на несколько часов раньше срока, потом на западе. В деревне у ворот кричит
            петух. Снег на столбах ограды начинает капать.
      - who: narrator
        text:
          en: >-
            Your forms are lying in the tray in the order in which you filled them in. The handwriting is very
            clear. The general's plan, whatever it was, has not been needed.
          ru: >-
            Ваши бланки лежат в лотке в том порядке, в каком вы их заполняли. Почерк очень разборчивый. План
            генерала, каким бы он ни был, не понадобился.

  epilogue_relieved:
    lines:
      - who: narrator
        text:
          en: >-
            They come for you politely. A lieutenant with a shaving cut signs the book under your name and adjusts
            the chair. He asks whether there is anything he should know, and the escort looks at his watch.
          ru: >-
            За вами приходят вежливо. Лейтенант с порезом от бритья расписывается в книге под вашей фамилией и
            подкручивает кресло. Он спрашивает, нет ли чего, что ему следует знать, и конвойный смотрит на часы.
      - who: narrator
        text:
          en: >-
            The guardroom has a bench, a rubber plant and a window at ground level. They have taken your belt and
            your key, and let you keep the drawing. The sergeant is doing a crossword.
          ru: >-
            В караулке скамья, фикус и окошко вровень с землёй. Ремень и ключ у вас забрали, рисунок оставили.
            Сержант разгадывает кроссворд.
      - who: narrator
        text:
          en: >-
            Later, through the floor, you hear a telephone that you would know anywhere. It rings for a full minute.
            The lieutenant has been told not to touch it, and he is a good officer.
          ru: >-
            Позже сквозь пол доносится телефон, который вы узнали бы где угодно. Он звонит целую минуту. Лейтенанту
            велено его не трогать, а он хороший офицер.
        if: [heard_adrian, not line_closed]
      - who: narrator
        text:
          en: >-
            At eight minutes to five the siren starts below. The sergeant lifts his head and asks what you think it
            is. You tell him that you would need to see two channels. Nobody comes up to say.
          ru: >-
            Без восьми пять внизу заводится сирена. Сержант поднимает голову и спрашивает, что это, по-вашему. Вы
            отвечаете, что надо бы посмотреть по двум каналам. Сказать никто не поднимается.

  epilogue_launch:
    lines:
      - who: narrator
        text:
          en: >-
            It makes no sound here. Eleven lamps change colour from left to right, and the teletype confirms
            receipt. You find that you are still pressing, and take your finger away.
          ru: >-
            Здесь этого не слышно. Одиннадцать ламп слева направо меняют цвет, и телетайп подтверждает приём. Вы
            замечаете, что всё ещё давите, и убираете палец.
      - who: ratnikov
        text:
          en: >-
            That's all. It wasn't you, it was the post. In a hundred years they'll say that it had to be done by
            somebody. I thought I would feel him nearer.
          ru: >-
            Вот и всё. Это не ты, это должность. Через сто лет скажут, что кто-то должен был. Я думал, он станет
            как-то ближе.
      - who: narrator
        text:
          en: >-
            The black telephone gives half a ring, as a telephone does when the far end of the wire ceases to exist.
          ru: Чёрный телефон коротко звякает, как бывает, когда другой конец провода перестаёт существовать.
        if: [heard_adrian, not denounced]
      - who: narrator
        text:
          en: >-
            Their answer takes twenty-six minutes, and this time all three screens show it correctly. You fill in
            the form: type, square, time. Confidence high. There is nobody at the Centre to pick up.
          ru: >-
            Их ответ идёт двадцать шесть минут, и на этот раз все три экрана показывают верно. Вы заполняете бланк:
            тип, квадрат, время. Уверенность высокая. В Центре некому снять трубку.
      - who: narrator
        text:
          en: >-
            She asked you to do it neatly and not to rush. You did it neatly. All seven steps are entered in the
            log, with the times.
          ru: >-
            Она просила сделать аккуратно и не спешить. Вы сделали аккуратно. Все семь действий занесены в журнал, с
            указанием времени.
        if: [told_maya]
      - who: narrator
        text:
          en: >-
            The bunker is built to last ninety days, and does. The cup walks to the edge of the desk a little with
            each shock. You watch it go, and do not put out your hand.
          ru: >-
            Бункер рассчитан на девяносто суток и выдерживает их. Чашка с каждым толчком понемногу идёт к краю
            стола. Вы смотрите, как она идёт, и не подставляете руку.

  epilogue_dead_hand:
    lines:
      - who: narrator
        text:
          en: >-
            You did not press it. That is true and will remain true. It is done by other means, provided for the
            case of a man like you, and the relays close with a sound like knitting.
          ru: >-
            Вы не нажали. Это правда, и правдой останется. Всё делается другими средствами, предусмотренными на
            случай такого, как вы, и реле замыкаются со звуком вязальных спиц.
      - who: lanskoy
        text:
          en: But we didn't do anything. Comrade Captain, we didn't do anything, did we? Then why are they going?
          ru: Но мы же ничего не сделали. Товарищ капитан, мы ведь ничего не сделали? Тогда почему они пошли?
      - who: narrator
        text:
          en: >-
            The colonel threw his switch for nothing. He had said that he could not answer for a key turned in your
            room.
          ru: Полковник зря щёлкнул своим тумблером. Он ведь предупреждал, что за ключ в вашей комнате не отвечает.
        if: [stood_down]
      - who: narrator
        text:
          en: >-
            Shield-M works for three more days. It assesses the damage, chooses secondary targets and fires at them.
            Every hour it prints a summary and asks the duty officer to sign.
          ru: >-
            «Щит-М» работает ещё трое суток. Оценивает ущерб, выбирает запасные цели и бьёт по ним. Каждый час он
            печатает сводку и просит дежурного расписаться.
      - who: narrator
        text:
          en: >-
            You have time to go through the night again, and you do so thoroughly, call by call. There was a
            cabinet, a folder, a tape and a man on a wire. You can see quite well now how they fitted together. You
            write it out on a report form and put it in the tray.
          ru: >-
            У вас есть время перебрать ночь заново, и вы делаете это добросовестно, звонок за звонком. Были шкаф,
            папка, плёнка и человек на проводе. Теперь вы прекрасно видите, как они складывались. Вы излагаете это
            на бланке доклада и кладёте в лоток.
      - who: narrator
        text:
          en: >-
            On the fourth day the paper runs out. The keys go on striking the bare roller. The wall clock is still
            two minutes fast, and there is no longer anything for it to be ahead of.
          ru: >-
            На четвёртые сутки кончается бумага. Литеры продолжают стучать по голому валику. Настенные часы
            по-прежнему спешат на две минуты, только опережать им больше нечего.

  epilogue_silence:
    lines:
      - who: narrator
        text:
          en: >-
            On the fortieth second the track divides into three, then into many, and the radar loses interest.
            Something like a handful of sparks comes down over the marshes. Shield-M waits for an impact, and goes
            back to sleep.
          ru: >-
            На сороковой секунде трасса делится на три, потом на много, и радар теряет к ней интерес. Над болотами
            осыпается что-то вроде горсти искр. «Щит-М» ждёт удара, не дожидается и засыпает.
      - who: adrian
        text:
          en: >-
            There. You may breathe. They have nearly finished with my door, it was a good door. It was a pleasure to
            be silent with you.
          ru: >-
            Вот. Можете дышать. Они почти закончили с моей дверью, хорошая была дверь. Было приятно с вами
            помолчать.
      - who: narrator
        text:
          en: >-
            By ten past five it has been decided that there was a meteor. The general retires for reasons of health.
            The grey cabinet is taken away by the same two men, and you are reprimanded for a gap in the log.
          ru: >-
            К десяти минутам шестого решено, что был метеор. Генерал уходит по состоянию здоровья. Серый шкаф увозят
            те же двое, а вам объявляют выговор за пропуск в журнале.
      - who: narrator
        text:
          en: >-
            You come up at six. It is still dark and it smells of bread from the garrison bakery. On the bus a woman
            complains that the siren woke her for nothing, and that somebody ought to answer for it. You agree.
          ru: >-
            В шесть вы поднимаетесь наверх. Ещё темно, из гарнизонной пекарни пахнет хлебом. В автобусе женщина
            жалуется, что сирена зря её разбудила и что кто-то должен за это ответить. Вы соглашаетесь.
      - who: narrator
        text:
          en: >-
            In March, Lanskoy stands under the third window from the left with a pram on a sledge. It is a girl, so
            that neither Arkady nor Pavel is needed. He never refers to that night, but every year he brings you
            more perch than anyone could eat.
          ru: >-
            В марте Ланской стоит под третьим окном слева с коляской на санках. Родилась девочка, так что ни
            Аркадий, ни Павел не понадобились. О той ночи он не заговаривает никогда, но каждый год приносит вам
            больше окуней, чем можно съесть.
        if: [not reported_lanskoy]
      - who: narrator
        text:
          en: >-
            Lanskoy gets two years for the cabinet that was never there. His daughter is born in March, in a town
            where nothing has happened. You send the wheels for the pram by post, without a return address.
          ru: >-
            Ланской получает два года за шкаф, которого не было. Его дочь рождается в марте, в городе, где ничего не
            случилось. Колёса для коляски вы отправляете почтой, без обратного адреса.
        if: [reported_lanskoy]
      - who: narrator
        text:
          en: >-
            The black telephone does not ring again. You go on dusting it. Now and then, at about five, you lift the
            receiver and listen to the long corridor, in case somebody there is stirring his tea.
          ru: >-
            Чёрный телефон больше не звонит. Вы по-прежнему стираете с него пыль. Иногда, часов около пяти, снимаете
            трубку и слушаете длинный коридор: не размешивает ли там кто-нибудь чай.
      - who: narrator
        text:
          en: On Sunday you bring the potatoes.
          ru: В воскресенье вы приносите картошку.
        if: [promised_sunday]

  epilogue_witness:
    lines:
      - who: narrator
        text:
          en: >-
            The track breaks up over the marshes. Before anyone has spoken, Belova has written down the time, and
            has had all those present initial it, the general included.
          ru: >-
            Трасса рассыпается над болотами. Ещё никто не заговорил, а Белова уже записала время и собрала подписи
            присутствующих, включая генерала.
      - who: narrator
        text:
          en: >-
            They try to lose the case four times. Each time it turns out that she has made another copy. In the
            autumn it is heard in closed session, and the cassette is played to eleven old men, one of whom asks for
            it again.
          ru: >-
            Дело пытаются потерять четыре раза. Каждый раз выясняется, что она сняла ещё одну копию. Осенью его
            слушают в закрытом заседании, и кассету ставят одиннадцати старикам, один из которых просит повторить.
      - who: belova
        text:
          en: >-
            The general gets fifteen years and the Minister gets an embassy. You get three, suspended, for the
            telephone. I asked for that myself. If I had left out one thing they would have thrown out everything.
          ru: >-
            Генералу пятнадцать лет, министру посольство. Вам три условно, за телефон. Этого потребовала я. Опусти я
            хоть что-то, они выбросили бы всё.
      - who: narrator
        text:
          en: >-
            Shield-M is dismantled under a treaty. Annex six provides for a direct line between the two posts, with
            an inventory number. Your report is quoted in it in full, as a specimen of how to fill in the form.
          ru: >-
            «Щит-М» разбирают по договору. Приложение шесть предусматривает прямую линию между двумя постами, с
            инвентарным номером. Ваш доклад приведён там целиком, как образец заполнения бланка.
      - who: narrator
        text:
          en: >-
            Adrian is tried on his own side in the same month, on the same cassette, which Belova has sent to his
            lawyer by ordinary post. He is given a year and a medal. He writes that the bees have been with his
            daughter, and that he has had to start speaking to her.
          ru: >-
            Адриана судят у них в том же месяце, по той же кассете, которую Белова послала его адвокату обычной
            почтой. Ему дают год и медаль. Он пишет, что пчёлы пока жили у дочери и что пришлось начать с ней
            разговаривать.
      - who: narrator
        text:
          en: >-
            You teach physics at an evening school. Every February a postcard comes with no message, only the date
            and the time, and two minutes subtracted.
          ru: >-
            Вы преподаёте физику в вечерней школе. Каждый февраль приходит открытка без текста: только дата и время,
            с поправкой на две минуты.

  epilogue_may:
    lines:
      - who: narrator
        text:
          en: >-
            The missile comes apart above the marshes like a dandelion. The general, who has sat out all forty
            seconds with his hand over his own mouth, asks for a sheet of paper. He writes until morning, beginning
            with 1969.
          ru: >-
            Ракета разлетается над болотами, как одуванчик. Генерал, просидевший все сорок секунд с ладонью на
            собственных губах, просит лист бумаги. Он пишет до утра и начинает с шестьдесят девятого года.
      - who: narrator
        text:
          en: >-
            In April a clerk comes down with a bottle of ink and writes a name into the book, over the scraped
            place. The paper is thin there and the letters spread a little.
          ru: >-
            В апреле вниз спускается писарь с пузырьком туши и вписывает в книгу фамилию, поверх выскобленного.
            Бумага там тонкая, и буквы немного расплываются.
      - who: ratnikov
        text:
          en: >-
            (From the last page of his statement.) I ask that it be recorded that on that night I begged him not to
            confirm, and that it is the only thing in my service that I am not ashamed of. I have been a long time
            in getting round to it.
          ru: >-
            (С последней страницы показаний.) Прошу записать, что в ту ночь я умолял его не подтверждать и что это
            единственное за всю службу, чего я не стыжусь. Долго я до этого добирался.
      - who: narrator
        text:
          en: >-
            On the seventeenth of May a bus really does stop outside the house. A small foreigner gets down from it,
            with a prison haircut and a jar of honey. Your father has been sitting by the door in his boots since
            four.
          ru: >-
            Семнадцатого мая у дома действительно останавливается автобус. Из него выходит маленький иностранец с
            тюремной стрижкой и банкой мёда. Отец с четырёх часов сидит у двери в сапогах.
      - who: adrian
        text:
          en: Pyotr Ilyich, you will not remember me. We spoke once. That is, we did not.
          ru: Пётр Ильич, вы меня не вспомните. Мы однажды говорили. То есть как раз нет.
      - who: narrator
        text:
          en: >-
            Your father looks at him and does not know him. They sit down on the bench and say nothing. Maya, who
            has borrowed the watch, tells you afterwards that it was exactly forty seconds. Then your father says,
            "Well, there you are," and asks for tea.
          ru: >-
            Отец смотрит на него и не узнаёт. Они садятся на лавочку и молчат. Майя, выпросившая часы, потом
            сообщает, что вышло ровно сорок секунд. Затем отец говорит: «Ну вот», и просит чаю.

  epilogue_glass:
    lines:
      - who: narrator
        text:
          en: >-
            The floor jumps once, and dust stands in the light of the lamp. Shield-M gives the order to answer, and
            the order runs along the cable as far as your left hand. Nothing else takes off anywhere in the world.
          ru: >-
            Пол один раз подпрыгивает, и в свете лампы повисает пыль. «Щит-М» отдаёт приказ на ответ, и приказ
            добегает по кабелю до вашей левой руки. Больше нигде в мире ничего не взлетает.
      - who: narrator
        text:
          en: >-
            There were forty-one thousand people in Zarechensk. Lanskoy goes on dialling a number there, carefully,
            starting again whenever he thinks that he may have slipped.
          ru: >-
            В Зареченске жила сорок одна тысяча человек. Ланской всё набирает тамошний номер, старательно, и
            начинает заново, когда ему кажется, что палец сорвался.
      - who: narrator
        text:
          en: >-
            In your own settlement, sixty kilometres off, only the windows go. The three of them are in the cellar
            at the time, looking for jam. The investigator lets this slip, and you thank him so warmly that he is
            put out.
          ru: >-
            В вашем посёлке, за шестьдесят километров, только вылетают окна. Они втроём в это время в погребе, ищут
            варенье. Следователь случайно об этом проговаривается, и вы благодарите его так горячо, что ему делается
            неловко.
        if: [sent_to_cellar]
      - who: narrator
        text:
          en: >-
            An accident needs a culprit, and you are the only one with cuts on his hands. The trial takes a morning.
            They let the bandages be changed first, and the doctor remarks that it is healing nicely.
          ru: >-
            Аварии нужен виновный, а порезы на руках только у вас. Суд занимает одно утро. Перед этим разрешают
            сменить повязки, и врач замечает, что заживает хорошо.
      - who: belova
        text:
          en: >-
            I was present, because somebody accurate had to be. It was the ninth of April, at ten past five. He
            asked whether the clock in the corridor was right. I have kept a piece of the glass, and the folder. I
            am forty-four, and I can wait.
          ru: >-
            Я присутствовала, потому что должен был присутствовать кто-то точный. Это было девятого апреля, в пять
            десять. Он спросил, верно ли идут часы в коридоре. Я сохранила осколок стекла и папку. Мне сорок четыре
            года, я могу подождать.

  epilogue_last_key:
    lines:
      - who: narrator
        text:
          en: >-
            The missile falls on Zarechensk. Shield-M asks the post for its keys, as the last formality, and the
            post replies that it no longer exists. The designers meant this for a bunker that had been captured. It
            cannot be undone from either side.
          ru: >-
            Ракета падает на Зареченск. «Щит-М» запрашивает у поста ключи, это последняя формальность, и пост
            отвечает, что его больше нет. Конструкторы придумали это на случай захвата бункера. Отменить нельзя ни с
            какой стороны.
      - who: narrator
        text:
          en: >-
            There are four of you, and nine metres of concrete in the shaft. The telephone works for another week.
            Sedykh rings each evening to read out the news: there is no war. He says that they are drilling, and you
            both know the figures.
          ru: >-
            Вас четверо, а в шахте девять метров бетона. Телефон работает ещё неделю. Седых звонит каждый вечер и
            читает новости: войны нет. Говорит, что бурят, и вы оба знаете цифры.
      - who: narrator
        text:
          en: >-
            Belova finishes her report. Lanskoy does not speak to the general, and then one day takes him his tea
            with the rest. You put the wall clock right at last, and find that you miss the two minutes.
          ru: >-
            Белова дописывает отчёт. Ланской с генералом не разговаривает, а потом однажды приносит ему чай вместе
            со всеми. Вы наконец подводите настенные часы, и оказывается, что этих двух минут не хватает.
      - who: maya
        text:
          en: >-
            (On the last evening that the line works.) I've measured it on the drawing. If the ladder's a hundred
            steps and they dig three a day, that isn't even long. Mama says not to talk about it, but I thought
            you'd like to know the figures.
          ru: >-
            (В последний вечер, когда работает линия.) Я по рисунку посчитала. Если лестница сто ступенек, а они в
            день копают три, это даже недолго. Мама не велит про это говорить, но я подумала, ты захочешь знать
            цифры.
      - who: narrator
        text:
          en: >-
            The shaft is opened eleven years later, for a museum. Both keys are in the console, turned the wrong
            way. Visitors often ask about the plastic fish, and the guides have been told to say that it is not
            known.
          ru: >-
            Шахту вскрывают через одиннадцать лет, под музей. Оба ключа стоят в пульте, повёрнутые не в ту сторону.
            Посетители часто спрашивают про пластмассовую рыбку, и экскурсоводам велено отвечать, что это
            неизвестно.

  epilogue_refuse:
    lines:
      - who: narrator
        text:
          en: >-
            At the appointed second the seismograph's pen swings off the paper. You wait, all of you, for the lamps
            to change. They stay as they are. Four hundred kilometres away, other people are watching other lamps,
            and those stay too.
          ru: >-
            В назначенную секунду перо сейсмографа уходит за край ленты. Вы все ждёте, что лампы сменят цвет. Они
            остаются какими были. В четырёхстах километрах другие люди смотрят на другие лампы, и те тоже остаются.
      - who: sedykh
        text:
          en: >-
            Granit, Centre. One detonation, Zarechensk. No response has been made. They have come for me, they are
            being decent enough to let me finish the milk. You reported well tonight. End of shift.
          ru: >-
            «Гранит», я Центр. Один подрыв, Зареченск. Ответных действий не произведено. За мной пришли, любезно
            дают допить молоко. Вы сегодня хорошо докладывали. Конец смены.
      - who: narrator
        text:
          en: >-
            The tribunal cannot decide whether you prevented a war or failed to obey an order, and finds that you
            did both. Twelve years. The widows of Zarechensk write to you, some to thank you and some to ask why
            nobody was made to pay. You answer all of them.
          ru: >-
            Трибунал не может решить, предотвратили вы войну или не выполнили приказ, и признаёт, что и то и другое.
            Двенадцать лет. Вам пишут зареченские вдовы: одни благодарят, другие спрашивают, почему никто не
            поплатился. Вы отвечаете всем.
      - who: elena
        text:
          en: >-
            (In a letter.) Your father died in November, in the small room, without any fuss. I never did take that
            place. On the last night he asked who was on duty, and I said that you were. He said, "Then I'll sleep."
          ru: >-
            (Из письма.) Отец твой умер в ноябре, в маленькой комнате, без всякого шума. То место я так и не взяла.
            В последнюю ночь он спросил, кто дежурит, и я сказала, что ты. Он сказал: «Тогда я посплю».
      - who: narrator
        text:
          en: >-
            In the camp they put you in charge of the stores, since you are careful with figures. One evening over
            the ledger you catch yourself humming five notes.
          ru: >-
            В лагере вас ставят на склад, потому что вы аккуратны с цифрами. Однажды вечером над ведомостью вы
            ловите себя на том, что мычите пять нот.

  afterword:
    lines:
      - who: narrator
        text:
          en: >-
            The envelope has her name on it. It stays sealed. She had learnt by then not to expect much from that
            direction.
          ru: >-
            На конверте её имя. Он остаётся заклеенным. К тому времени она уже научилась не ждать многого с этой
            стороны.
        if: [family < 2]
      - who: narrator
        text:
          en: >-
            She reads it at sixteen, standing up, in the hall. She says nothing about it. It goes with her through
            five changes of address, in the box with the documents.
          ru: >-
            Она читает его в шестнадцать лет, стоя, в коридоре. Ничего о нём не говорит. Оно переезжает с ней пять
            раз, в коробке с документами.
        if: [family >= 2, family < 4, not war]
      - who: narrator
        text:
          en: The letter stays in the notebook, under sixty metres of rock. It is dry there, and paper keeps.
          ru: Письмо остаётся в блокноте, под шестьюдесятью метрами породы. Там сухо, бумага хранится долго.
        if: [family >= 2, family < 4, war]
      - who: maya
        text:
          en: >-
            Papa, I got your letter. You have two mistakes in it, but I didn't correct them. I know all that
            already, you didn't have to write it down. I'm keeping the tooth for you. It doesn't go bad. Over, but
            not out.
          ru: >-
            Папа, я получила твоё письмо. У тебя там две ошибки, но я не исправляла. Я это всё и так знаю, можно
            было не писать. Зуб я тебе храню. Он не портится. Приём. Не конец связи, а приём.
        if: [family >= 4, not war]
      - who: maya
        text:
          en: >-
            (The last message on the answering machine.) Papa, you don't have to ring back. I know what you were
            going to say. Me too.
          ru: >-
            (Последняя запись на автоответчике.) Пап, можешь не перезванивать. Я знаю, что ты хотел сказать. Я тоже.
        if: [family >= 4, war]

endings:
  false_dawn:
    en: False Dawn
    ru: Ложный рассвет
  relieved:
    en: Relieved of Duty
    ru: Отстранён
  launch:
    en: Launch
    ru: Пуск
  dead_hand:
    en: Dead Hand
    ru: Мёртвая рука
  may:
    en: May
    ru: Май
  witness:
    en: Witness
    ru: Свидетель
  silence:
    en: Silence
    ru: Тишина
  glass:
    en: Glass
    ru: Стекло
  last_key:
    en: The Last Key
    ru: Последний ключ
  refuse:
    en: Refusal
    ru: Отказ
