# 02:41 to 03:00.
schema: 1
scenes:
  lanskoy_tea:
    lines:
      - who: narrator
        text:
          en: >-
            The door sighs on its rubber seal. Lieutenant Lanskoy comes in sideways, with a kettle in one hand and
            two cups hooked on a finger.
          ru: >-
            Дверь вздыхает резиновым уплотнителем. Лейтенант Ланской входит боком: в одной руке чайник, на пальце
            другой висят две чашки.
      - who: lanskoy
        text:
          en: >-
            Comrade Captain, I'm only here for a minute. The server room is eleven degrees and the kettle there has
            died, so I thought, well, yours is the room with the socket.
          ru: >-
            Товарищ капитан, я на минутку. В серверной одиннадцать градусов, и розетка там сгорела, вот я и подумал:
            у вас-то розетка живая.
      - who: lanskoy
        text:
          en: >-
            Why are you looking at me like that? As if I'd been away somewhere and you hadn't expected me back. Have
            I got something on my face?
          ru: Вы чего так смотрите? Будто я куда-то уезжал и вы меня уже не ждали. У меня на лице что-нибудь?
        if: [new_shift_plus]
      - who: lanskoy
        text:
          en: >-
            It's real tea, with the elephant. Nastya's mother got it somewhere. The chipped cup is yours, I
            remember. Will you have some?
          ru: Чай настоящий, со слоном. Настина мама где-то достала. Со щербинкой ваша, я помню. Будете?
    choices:
      - id: tea
        text:
          en: Pour it, Mitya. And sit down, you're blocking the lamp.
          ru: Наливай, Митя. И сядь, лампу загораживаешь.
        do: [lanskoy +1, set had_tea]
        next: lanskoy_tea_poured
      - id: brush_off
        text:
          en: Your post is in the server room, Lieutenant.
          ru: Ваш пост в серверной, лейтенант.
        do: [lanskoy -1]
        next: lanskoy_tea_refused
    otherwise:
      next: lanskoy_tea_left

  lanskoy_tea_poured:
    lines:
      - who: narrator
        text:
          en: >-
            He pours to the very brim, then sits on the edge of the stool, turning the little plastic fish on his
            key ring.
          ru: >-
            Он наливает вровень с краем и садится на угол табурета. В пальцах крутится брелок, пластмассовая рыбка.
      - who: lanskoy
        text:
          en: >-
            She's due in March. Nastya is. She's gone to her mother's in Zarechensk, there's a proper hospital
            there. I've bought a pram, only it has no wheels yet, the wheels come separately.
          ru: >-
            Ей в марте срок. Насте. Она к маме уехала, в Зареченск, там роддом приличный. Я коляску купил, только
            пока без колёс, колёса отдельно завезут.
      - who: lanskoy
        text:
          en: Can I ask you something stupid? When yours was born, were you frightened?
          ru: Можно глупость спросить? Когда ваша родилась, вам страшно было?
    choices:
      - id: story
        text:
          en: >-
            I was on shift. They read it to me over the teletype: girl, three two hundred. I asked them to confirm.
          ru: "Я на смене был. Мне по телетайпу отстучали: девочка, три двести. Я запросил подтверждение."
        next: lanskoy_tea_story
      - id: later
        text:
          en: The fright comes later. When she starts asking where you go at night.
          ru: Страшно потом. Когда она начнёт спрашивать, куда ты уходишь на ночь.
        next: lanskoy_tea_later
    otherwise:
      next: lanskoy_tea_advice

  lanskoy_tea_story:
    lines:
      - who: lanskoy
        text:
          en: >-
            And did they? No, of course they did. Sorry. I'm going to tell Nastya that one, she thinks there are no
            people down here at all.
          ru: >-
            И подтвердили? Ну да, конечно, подтвердили. Извините. Я это Насте расскажу, а то она думает, тут вообще
            людей нет.
    otherwise:
      next: lanskoy_tea_advice

  lanskoy_tea_later:
    lines:
      - who: lanskoy
        text:
          en: >-
            I'll say I'm a night watchman. It's nearly true, isn't it? Only there's nothing here that anybody would
            want to steal.
          ru: Я скажу, что сторожем работаю. Это ведь почти правда? Только красть у нас никто ничего не захочет.
    otherwise:
      next: lanskoy_tea_advice

  lanskoy_tea_advice:
    lines:
      - who: lanskoy
        text:
          en: >-
            Oh, and the day shift said to tell you the satellite's catching the sun early this week. If it goes off,
            don't go by one screen. The grid for the square, then the heat, then the radar. Well, you taught me
            that.
          ru: >-
            Да, дневная смена просила передать: спутник на этой неделе рано ловит солнце. Если завоет, по одному
            экрану не судите. Сначала сетка, чтобы квадрат узнать, потом тепло, потом радар. Хотя вы же меня и
            учили.

  lanskoy_tea_refused:
    lines:
      - who: lanskoy
        text:
          en: Yes, sir. Of course. I'll just leave the kettle, then, it's heavy to carry back full.
          ru: Есть. Конечно. Я тогда чайник оставлю, его полный обратно нести тяжело.
      - who: narrator
        text:
          en: He puts the chipped cup on the corner of the desk, thinks, and moves it away from the logbook.
          ru: Он ставит чашку со щербинкой на угол стола, думает и отодвигает её подальше от журнала.

  lanskoy_tea_left:
    lines:
      - who: lanskoy
        text:
          en: You're working. I understand. I'll pour it anyway, and you can drink it or not, as it goes.
          ru: Вы работаете. Понял. Я всё равно налью, а вы уж выпьете или нет, как пойдёт.

  first_alarm:
    lines:
      - who: narrator
        text:
          en: >-
            The siren begins low, like a lift starting, and climbs. A red lamp turns above the door. On the
            left-hand screen there is a white point where there was none.
          ru: >-
            Сирена начинает с низкой ноты, как трогается лифт, и ползёт вверх. Над дверью вращается красная лампа.
            На левом экране белая точка, которой только что не было.
      - who: narrator
        text:
          en: >-
            The card under the glass of the desk says what it has always said: two channels at least, then the form,
            then the telephone.
          ru: >-
            Памятка под стеклом на столе говорит то же, что и всегда: не меньше двух каналов, потом бланк, потом
            телефон.

  sedykh_first:
    lines:
      - who: sedykh
        text:
          en: Granit, Centre. Sedykh. I have had your lamp burning on my board for two minutes. What is it?
          ru: "«Гранит», я Центр. Седых. У меня ваша лампа на табло две минуты горит. Что там?"
    choices:
      - id: working
        text:
          en: Checking it against a second channel, Comrade Colonel.
          ru: Сверяю по второму каналу, товарищ полковник.
        next: sedykh_first_wait
      - id: guess
        text:
          en: Probably nothing. It's usually nothing at this hour.
          ru: Скорее всего, ничего. В это время обычно ничего.
        do: [stress +5]
        next: sedykh_first_guess
    otherwise:
      next: sedykh_first_wait

  sedykh_first_wait:
    lines:
      - who: sedykh
        text:
          en: >-
            Check. Then type, square, time, and what you have to show for it. I do not need it beautiful. I need it
            before the lamp goes out.
          ru: >-
            Сверяйте. Потом тип, квадрат, время и чем докажете. Красиво не надо. Надо до того, как лампа погаснет.

  sedykh_first_guess:
    lines:
      - who: sedykh
        text:
          en: >-
            There is no box on the form for "usually". I looked. Twenty-six years I have been looking. Report
            properly.
          ru: Графы «обычно» в бланке нет. Я искал. Двадцать шесть лет ищу. Доложите как положено.
        do: [stress +8]

  sedykh_missed:
    lines:
      - who: sedykh
        text:
          en: >-
            Granit, this is Sedykh, and I am talking to a machine. I have machines here too. Pick up the telephone.
          ru: "«Гранит», это Седых, и я разговариваю с автоматом. Автоматы у меня и здесь есть. Возьмите трубку."

  maya_1:
    lines:
      - who: maya
        text:
          en: >-
            Papa? It's me. I'm whispering because I'm in the hall. I dialled it by myself, it's written on the
            wallpaper.
          ru: Пап? Это я. Я шёпотом, потому что я в коридоре. Я сама набрала, там на обоях написано.
      - who: maya
        text:
          en: >-
            Grandpa's got up again. He's put his boots on and he's sitting by the door. He says the bus is coming to
            take him on duty. Should I tell him there isn't any bus?
          ru: >-
            Дедушка опять встал. Надел сапоги и сидит у двери. Говорит, сейчас автобус придёт, на дежурство. Сказать
            ему, что никакого автобуса нет?
    choices:
      - id: listen
        text:
          en: Don't. Tell him he's been relieved. Say Captain Slutsky has taken over the post.
          ru: "Не надо. Скажи, что его сменили. Скажи: капитан Слуцкий пост принял."
        next: maya_1_relief
      - id: wake
        text:
          en: Go and wake Mama, little one. That's a job for a grown-up.
          ru: Разбуди маму, маленькая. Это взрослое дело.
        next: maya_1_mother
      - id: busy
        text:
          en: Maya, this is a service line. Go to bed.
          ru: Майя, это служебная линия. Иди спать.
        do: [family -1]
        next: maya_1_sorry
    otherwise:
      next: maya_1_quiet

  maya_1_relief:
    lines:
      - who: narrator
        text:
          en: >-
            The receiver is laid on the shelf. Bare feet go away over linoleum. An old man's voice asks something
            short, and the feet come back.
          ru: >-
            Трубку кладут на полочку. Босые ноги уходят по линолеуму. Старческий голос о чём-то коротко спрашивает,
            и ноги возвращаются.
      - who: maya
        text:
          en: >-
            He said, "Post handed over." He's taking off one boot. And he said to tell you not to hurry. He said it
            twice, the main thing is don't hurry.
          ru: >-
            Он сказал: «Пост сдал». Один сапог уже снимает. И велел передать, чтобы ты не торопился. Два раза
            сказал: главное, не торопись.
    otherwise:
      next: maya_1_tooth

  maya_1_mother:
    lines:
      - who: maya
        text:
          en: >-
            Mama's only just gone to sleep, she was washing his sheets. I'll sit with him a bit instead. He calls me
            Sasha, but I don't mind.
          ru: >-
            Мама только уснула, она его простыни стирала. Я лучше сама с ним посижу. Он меня Сашей зовёт, но я не
            обижаюсь.
    otherwise:
      next: maya_1_tooth

  maya_1_quiet:
    lines:
      - who: maya
        text:
          en: >-
            Are you looking at your televisions? You look, I'll just tell you things. I can hear you breathing
            anyway.
          ru: Ты в свои телевизоры смотришь? Ты смотри, я просто так расскажу. Я всё равно слышу, как ты дышишь.
    otherwise:
      next: maya_1_tooth

  maya_1_tooth:
    lines:
      - who: maya
        text:
          en: >-
            And my tooth's hanging by one thread. I'm not going to pull it till Sunday, so you can see. Is my
            picture still up? Don't put it near the radiator. That's all. Over and out.
          ru: >-
            А у меня зуб на одной ниточке. Я его до воскресенья дёргать не буду, чтобы ты посмотрел. Мой рисунок
            висит? Только к батарее не вешай. Всё. Конец связи.
        do: [family +1, set knows_tooth]

  maya_1_sorry:
    lines:
      - who: maya
        text:
          en: I know it's service. I only wanted to ask. All right. I'll put the stool back.
          ru: Я знаю, что служебная. Я только спросить. Ладно. Я табуретку на место поставлю.

  maya_1_missed:
    lines:
      - who: maya
        text:
          en: >-
            Is this the machine? Machine, please tell Papa that Grandpa got up, but I've dealt with it. It's Maya
            Slutskaya, class one B.
          ru: >-
            Это автомат? Автомат, передайте, пожалуйста, папе, что дедушка вставал, но я уже справилась. Это Майя
            Слуцкая, первый «Б».
