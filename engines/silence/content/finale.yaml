# From 04:52: its calls, and what the rules say of the keys, the console and the silence.
schema: 1
scenes:
  fifth_alarm:
    lines:
      - who: narrator
        text:
          en: >-
            This one is ugly. The flash is half behind cloud, the track shakes, the figures stumble over one
            another. Nobody would trouble to forge anything so poor.
          ru: >-
            Этот некрасивый. Вспышка наполовину за облаком, трасса дрожит, цифры наскакивают друг на друга. Такое
            убожество никто не стал бы подделывать.
      - who: lanskoy
        text:
          en: >-
            The point of fall is coming up. It's still drifting. It's stopped. Comrade Captain, that's Zarechensk.
          ru: Точка падения считается. Ещё плывёт. Встала. Товарищ капитан, это Зареченск.

  sedykh_fifth:
    lines:
      - who: sedykh
        text:
          en: >-
            Granit. Shield-M has woken up. It sees a salvo of forty. If one warhead lands, it answers with
            everything, and it will not ask me. I need a human being to tell me what is in the air.
          ru: >-
            «Гранит». «Щит-М» проснулся. Он видит залп из сорока. Упадёт хоть одна, он ответит всем, что есть, и
            меня не спросит. Мне нужно, чтобы человек сказал, что в воздухе.
    choices:
      - id: working
        text:
          en: Something real. I'll tell you how many and whose.
          ru: Что-то настоящее. Я скажу вам, сколько и чьё.
        next: sedykh_fifth_wait
      - id: stop
        text:
          en: Can Shield-M be stopped?
          ru: "«Щит-М» можно остановить?"
        next: sedykh_fifth_terms
    otherwise:
      next: sedykh_fifth_wait

  sedykh_fifth_terms:
    lines:
      - who: sedykh
        text:
          en: >-
            I can stand it down on a duty officer's formal refusal. Once in my life, and then they will take me
            away. For that I need a sound report, two proofs that this is our own doing, and an officer whom I have
            had reason to believe all night.
          ru: >-
            Я могу снять его с дежурства по официальному отказу дежурного. Один раз в жизни, потом меня уведут. Для
            этого нужен толковый доклад, два доказательства, что это наших рук дело, и офицер, которому я всю ночь
            имел основания верить.
    otherwise:
      next: sedykh_fifth_wait

  sedykh_fifth_wait:
    lines:
      - who: sedykh
        text:
          en: >-
            The code is on its way to you by teletype. I am obliged to send it. That is all I am saying about it.
            Report by four fifty-seven.
          ru: >-
            Код идёт к вам телетайпом. Я обязан его выслать. Больше я о нём ничего не говорю. Доклад до четырёх
            пятидесяти семи.

  general_returns:
    lines:
      - who: narrator
        text:
          en: >-
            Ratnikov comes in wearing his dress tunic. On a steel chain round his wrist hangs a key longer than
            yours. Belova follows, half a step behind.
          ru: >-
            Ратников входит в парадном кителе. На стальной цепочке у запястья висит ключ, длиннее вашего. Белова
            идёт следом, в полушаге.
      - who: ratnikov
        text:
          en: >-
            Here it is, and it's clear. I'll give you until two minutes before it lands to do it yourself. After
            that I'll use my own key, and you'll have been nobody.
          ru: >-
            Вот оно, и оно ясное. Даю тебе время сделать это самому, до двух минут перед падением. Потом я возьму
            свой ключ, и выйдет, что тебя тут не было.
        do: [stress +8]
      - who: belova
        text:
          en: >-
            For the record, the inspectorate is present and has so far been shown nothing that it can act on in this
            room. I repeat: so far.
          ru: >-
            Для протокола: инспекция присутствует, и оснований действовать в этой комнате у неё пока недостаточно.
            Повторяю: пока.
      - who: ratnikov
        text:
          en: Well, Captain? You have a face like a question. Ask it, there's just time for one.
          ru: Ну, капитан? У тебя лицо как вопрос. Задавай, на один время есть.
    choices:
      - id: working
        text:
          en: I'm working, Comrade General. Don't stand in the light.
          ru: Я работаю, товарищ генерал. Не стойте на свету.
        next: general_working
      - id: town
        text:
          en: Why Zarechensk?
          ru: Почему Зареченск?
        do: [stress +5]
        next: general_town
      - id: son
        text:
          en: Would your son have turned the key?
          ru: Ваш сын повернул бы ключ?
        do: [stress +5]
        next: general_son
      - id: tunic
        text:
          en: You changed into your dress tunic before the alarm.
          ru: Вы переоделись в парадное до тревоги.
        next: general_tunic
    otherwise:
      next: general_working

  general_working:
    lines:
      - who: ratnikov
        text:
          en: >-
            Word for word. He said that to me in this room, and I moved. Twenty years I've been thinking that I
            shouldn't have.
          ru: Слово в слово. Он мне это сказал в этой самой комнате, и я отошёл. Двадцать лет думаю, что зря.

  general_town:
    lines:
      - who: ratnikov
        text:
          en: >-
            Ask the enemy. But if I were the enemy, I'd take a town that is big enough for the machine and small
            enough for the country to bear. I'd take one I knew, so as not to have it easy. I was born there, on
            Ferry Street.
          ru: >-
            Спроси у противника. Но будь я противником, я бы взял город, достаточно большой для машины и достаточно
            маленький, чтобы страна стерпела. И такой, который знаю, чтобы мне не было легко. Я там родился, на
            Паромной улице.
      - who: lanskoy
        text:
          en: >-
            Ferry Street is behind the maternity hospital. You can see it from the windows. Comrade General, you can
            see it from the windows.
          ru: Паромная за роддомом. Её из окон видно. Товарищ генерал, её же из окон видно.

  general_son:
    lines:
      - who: narrator
        text:
          en: The ring stops turning. For a moment he looks like a man who has missed a stair in the dark.
          ru: >-
            Перстень перестаёт вращаться. На секунду он похож на человека, который в темноте промахнулся мимо
            ступеньки.
      - who: ratnikov
        text:
          en: >-
            No. He'd have asked for confirmation. He was a good boy, he thought well of everybody. That is why there
            have to be people like me.
          ru: >-
            Нет. Он бы запросил подтверждение. Хороший был мальчик, обо всех хорошо думал. Потому и нужны такие, как
            я.

  general_tunic:
    lines:
      - who: ratnikov
        text:
          en: At my age one is always ready for an occasion.
          ru: В моём возрасте всегда одет к случаю.
      - who: belova
        text:
          en: >-
            At four forty-four, in the guardroom, in front of the mirror. I have noted it. Unfortunately it is not
            an offence. Give me something that is, Captain.
          ru: >-
            В четыре сорок четыре, в караулке, перед зеркалом. Я отметила. К сожалению, это не преступление. Дайте
            мне то, что им является, капитан.

  maya_3:
    lines:
      - who: maya
        text:
          en: >-
            Papa, we're in the cellar, Mama pulled the telephone down on its long wire. There really isn't any jam.
          ru: Пап, мы в погребе, мама телефон на длинном шнуре спустила. Варенья тут правда нет.
        if: [sent_to_cellar]
      - who: maya
        text:
          en: >-
            There's a siren outside. Mama says it's a practice, but she's put my winter coat on over my nightie.
            Grandpa's not scared at all. He says Sasha's on duty. Is it a practice?
          ru: >-
            На улице сирена. Мама говорит, учебная, а сама мне шубу поверх ночнушки надела. Дедушка совсем не
            боится. Говорит: Саша дежурит. Она учебная?
    choices:
      - id: truth
        text:
          en: No. It's a real one. And I'm dealing with it, right now.
          ru: Нет. Настоящая. И я ею занимаюсь, прямо сейчас.
        do: [family +1, set told_maya]
        next: maya_3_truth
      - id: lie
        text:
          en: It's a practice, little one. It'll be over in ten minutes.
          ru: Учебная, маленькая. Через десять минут кончится.
        do: [stress +5]
        next: maya_3_lie
      - id: mother
        text:
          en: Give the telephone to Mama.
          ru: Дай трубку маме.
        next: maya_3_elena
    otherwise:
      next: maya_3_truth

  maya_3_truth:
    lines:
      - who: maya
        text:
          en: Then I won't keep you. Only do it neatly, don't rush, like you tell me. We'll sit here. Over and out.
          ru: >-
            Тогда я не буду занимать. Только ты аккуратно, не спеши, как мне говоришь. Мы тут посидим. Конец связи.

  maya_3_lie:
    lines:
      - who: maya
        text:
          en: >-
            All right. You've got the same voice as Mama. I'll tell Grandpa it's a practice too, so that everybody's
            said it.
          ru: Ладно. У тебя голос как у мамы. Я дедушке тоже скажу, что учебная, чтобы уже все сказали.

  maya_3_elena:
    lines:
      - who: elena
        text:
          en: >-
            I'm here. Don't explain, and don't say anything you've been saving up, I won't have it. You can say it
            on Sunday. Go and work, Sasha.
          ru: >-
            Я здесь. Не объясняй и не говори ничего, что откладывал, я не приму. В воскресенье скажешь. Иди работай,
            Саша.

  maya_3_missed:
    lines:
      - who: narrator
        text:
          en: >-
            The answering machine takes down eleven seconds of a street siren, a child's breathing, and a woman
            saying, "Leave it, he's working."
          ru: >-
            Автоответчик записывает одиннадцать секунд уличной сирены, детское дыхание и женский голос: «Положи, он
            работает».

  adrian_3:
    lines:
      - who: adrian
        text:
          en: >-
            They are at my door, so without good evening. It is one missile, and it is not ours. If it falls, your
            machine answers, and then ours. I can send it the command to destroy itself, but I must know whom I am
            calling. Have you its number?
          ru: >-
            Они у меня за дверью, поэтому без доброго вечера. Ракета одна, и она не наша. Если она упадёт, ответит
            ваша машина, потом наша. Я могу послать ей команду на самоподрыв, но должен знать, кого зову. У вас есть
            её номер?
        timeout: 0
    choices:
      - id: serial
        text:
          en: Forty-four seventeen B. It's ours. It was written off in November.
          ru: Сорок четыре семнадцать Б. Она наша. Списана в ноябре.
        if: [has missile_serial]
        do: [adrian +1, stress +5]
        next: adrian_3_serial
      - id: stay
        text:
          en: I have no number for you. Can it be done without?
          ru: Номера я вам не дам. Без него можно?
        next: adrian_3_blind
      - id: doubt
        text:
          en: And if this is how you disarm us?
          ru: А если вы так нас разоружаете?
        do: [adrian -1]
        next: adrian_3_doubt
    otherwise:
      next: adrian_3_blind

  adrian_3_serial:
    lines:
      - who: adrian
        text:
          en: >-
            Thank you. I know what it is, to say "ours" to me. A test model, then, with the old receiver. That is
            our first luck tonight.
          ru: >-
            Спасибо. Я знаю, что это такое, сказать мне «наша». Значит, испытательная серия, со старым приёмником.
            Это наша первая удача за ночь.
    otherwise:
      next: adrian_3_verdict

  adrian_3_blind:
    lines:
      - who: adrian
        text:
          en: >-
            Then I must call the whole family by turns and hope that she answers. It is possible. It is only more
            lonely.
          ru: >-
            Тогда придётся звать всю семью по очереди и надеяться, что она отзовётся. Это возможно. Это только более
            одиноко.
    otherwise:
      next: adrian_3_verdict

  adrian_3_doubt:
    lines:
      - who: adrian
        text:
          en: >-
            Then I will have cheated you out of one missile that was flying at your own town. You may tell that to
            the tribunal.
          ru: >-
            Тогда я обманом лишу вас одной ракеты, которая летела на ваш собственный город. Так и скажете трибуналу.
    otherwise:
      next: adrian_3_verdict

  adrian_3_verdict:
    lines:
      - who: adrian
        text:
          en: >-
            But for this I must give you our key to your missiles, and afterwards my country is without it. To a man
            I knew, I would give it. I have tried tonight to know you, and I did not manage. Forgive me. Find
            another way.
          ru: >-
            Но для этого я должен отдать вам наш ключ к вашим ракетам, и моя страна останется без него. Человеку,
            которого знаю, я бы отдал. Я пробовал сегодня вас узнать, и у меня не получилось. Простите. Найдите
            другой способ.
        if: [adrian < 3]
      - who: adrian
        text:
          en: >-
            My antenna does not reach, and yours does. So the command will go through this wire, and it is a very
            weak thing, weaker than a whisper. One word, one cough on the line, and we begin again.
          ru: >-
            Моя антенна не достаёт, а ваша достаёт. Поэтому команда пойдёт по этому проводу, а она очень слабая,
            слабее шёпота. Одно слово, один кашель на линии, и мы начинаем сначала.
        if: [adrian >= 3]
        timeout: 0
      - who: adrian
        text:
          en: >-
            Write: seven, one, May, four. Send it from your desk. Then cover the mouthpiece with your hand and do
            not let go for forty seconds, whatever they say to you. Your father could do it.
          ru: >-
            Пишите: семь, один, май, четыре. Отправьте со своего пульта. Потом закройте микрофон ладонью и не
            отпускайте сорок секунд, что бы вам ни говорили. Ваш отец смог.
        if: [adrian >= 3]
        do: [gain intercept_code]
        timeout: 0
    otherwise:
      next: adrian_3_open

  adrian_3_open:
    lines:
      - who: narrator
        text:
          en: >-
            The line stays open. Far down the corridor someone is knocking on a steel door, patiently, with
            something heavy.
          ru: >-
            Линия остаётся открытой. В дальнем конце коридора кто-то терпеливо стучит в стальную дверь чем-то
            тяжёлым.
        timeout: 0
    choices:
      - id: done
        text:
          en: "(Put the receiver down for good.)"
          ru: "(Положить трубку насовсем.)"
    otherwise:
      next: adrian_3_open

  khramov_2:
    lines:
      - who: khramov
        text:
          en: >-
            Alexander Petrovich, I'm ringing from the aeroplane. There's a view forming here that the decision is
            essentially a technical one and is best taken locally. You do follow me? Nobody is ordering you. One is
            simply confident in you.
          ru: >-
            Александр Петрович, я из самолёта. Тут складывается мнение, что решение, в сущности, техническое и
            принимать его лучше на месте. Вы меня понимаете? Вам никто не приказывает. В вас просто уверены.
    choices:
      - id: truth
        text:
          en: It's our own missile, Comrade Minister. Say that you heard me.
          ru: Это наша ракета, товарищ министр. Скажите, что вы меня услышали.
        next: khramov_2_truth
      - id: order
        text:
          en: Give me the order in words. With your name.
          ru: Отдайте приказ словами. С фамилией.
        next: khramov_2_order
      - id: when
        text:
          en: It takes forty minutes to get to your airfield. When did you leave?
          ru: До вашего аэродрома сорок минут езды. Когда вы выехали?
        do: [stress +5]
        next: khramov_2_when
    otherwise:
      next: khramov_2_order

  khramov_2_truth:
    lines:
      - who: khramov
        text:
          en: >-
            It's a shocking line. The engines, you know. I was told there would be only pictures. I mean to say, I
            was told nothing. Do what you can, my dear fellow. My sister lives there.
          ru: >-
            Ужасная связь. Моторы, знаете. Мне говорили, что будут только картинки. То есть мне ничего не говорили.
            Сделайте что-нибудь, голубчик. У меня там сестра.

  khramov_2_order:
    lines:
      - who: khramov
        text:
          en: >-
            Well, why put it so starkly? History doesn't care for names. They're bringing something round on a tray,
            I must go.
          ru: Ну зачем же так заострять? История не любит фамилий. Тут что-то разносят, я вынужден прерваться.

  khramov_2_when:
    lines:
      - who: khramov
        text:
          en: >-
            What an unpleasant memory for figures you have. I was advised to take the air. One is advised of so many
            things, and one doesn't always ask why.
          ru: >-
            Какая у вас неприятная память на цифры. Мне посоветовали проветриться. Человеку столько всего советуют,
            не всякий же раз спрашивать зачем.
        do: [stress +8]

  khramov_2_missed:
    lines:
      - who: khramov
        text:
          en: >-
            Khramov. Since the post isn't answering, it has been thought best to shorten the procedure by a minute.
            Merely so that it shouldn't drag.
          ru: >-
            Храмов. Поскольку пост не отвечает, сочтено целесообразным сократить процедуру на минуту. Просто чтобы
            не затягивать.

  code_whole:
    lines:
      - who: narrator
        text:
          en: >-
            The teletype shudders and prints six digits, evenly, as it prints the weather. Underneath it adds the
            usual request to save paper.
          ru: >-
            Телетайп вздрагивает и печатает шесть цифр, ровно, как печатает погоду. Ниже добавляет обычную просьбу
            экономить бумагу.

  code_damaged:
    lines:
      - who: narrator
        text:
          en: >-
            The teletype prints two digits, chews the ribbon over the next two, and prints the rest. Somebody at the
            Centre was not sure that you should have it. The colonel can repeat it by telephone.
          ru: >-
            Телетайп печатает две цифры, на следующих двух зажёвывает ленту и допечатывает остальное. Кто-то в
            Центре не был уверен, что код стоит вам давать. Полковник может повторить его по телефону.

  code_repaired:
    lines:
      - who: sedykh
        text:
          en: >-
            I am reading you the third and the fourth. Have you written them? I have now done everything required of
            me, and I have never felt worse.
          ru: >-
            Диктую третью и четвёртую. Записали? Теперь я выполнил всё, что от меня требуется, и хуже мне ещё не
            бывало.

  last_choice:
    lines:
      - who: narrator
        text:
          en: >-
            The ceiling lights go out: the bunker has gone over to batteries. What is left is three screens, the
            lamp, and Maya's drawing, reflected in the glass over the button.
          ru: >-
            Гаснет верхний свет: бункер перешёл на аккумуляторы. Остаются три экрана, лампа и Майин рисунок,
            отражённый в стекле над кнопкой.

  key_lent:
    lines:
      - who: ratnikov
        text:
          en: >-
            Take it. It turns stiffly, lean on it. If you're still thinking when the time comes, I'll have it back.
          ru: Бери. Он туго ходит, нажимай. Если к сроку всё ещё будешь думать, заберу.

  key_destroyed:
    lines:
      - who: narrator
        text:
          en: >-
            You put the master key in the hinge of the safe and lean on the door. It is a very good key, and it
            takes two tries.
          ru: >-
            Вы вставляете мастер-ключ в петлю сейфа и наваливаетесь на дверцу. Ключ очень хороший, получается со
            второго раза.

  arrest:
    lines:
      - who: belova
        text:
          en: >-
            General Ratnikov, under article nine you are suspended from duty pending an inquiry. The key on the
            desk, please. I have never fired this, so I may hit anything.
          ru: >-
            Генерал Ратников, на основании статьи девятой вы отстранены до окончания проверки. Ключ на стол,
            пожалуйста. Я из этого никогда не стреляла, так что попасть могу куда угодно.
      - who: ratnikov
        text:
          en: >-
            There won't be anyone to hold the inquiry, girl. But have it your way. The machine will manage without
            me.
          ru: Проверку проводить будет некому, девочка. Но будь по-твоему. Машина справится и без меня.

  surrender:
    lines:
      - who: narrator
        text:
          en: >-
            He unfastens the chain himself. It takes a long time, because the clasp is small. He lays the key beside
            the chipped cup and sits down on Lanskoy's stool.
          ru: >-
            Он сам расстёгивает цепочку. Выходит долго, потому что замочек маленький. Кладёт ключ рядом с чашкой со
            щербинкой и садится на табурет Ланского.
      - who: ratnikov
        text:
          en: >-
            My Alyosha was in the fifth form then. I've counted it often enough. He had twelve more years because
            Pyotr waited. I can't call it back, Captain, I saw to that. If you know someone who can, I'll keep
            quiet.
          ru: >-
            Алёша мой тогда в пятый класс ходил. Я ведь считал, не раз. Двенадцать лет он прожил сверху, потому что
            Пётр подождал. Отозвать её я не могу, капитан, я об этом позаботился. Если знаешь, кто может, я помолчу.

  seizure:
    lines:
      - who: narrator
        text:
          en: >-
            Lanskoy stands up, and turns out to be the tallest person in the room. He takes the general's wrist in
            both hands, as one takes a hot pan. The chain snaps.
          ru: >-
            Ланской встаёт и оказывается самым высоким в комнате. Он берёт генерала за запястье обеими руками, как
            берут горячую кастрюлю. Цепочка лопается.
      - who: lanskoy
        text:
          en: >-
            Excuse me, Comrade General. My wife's there. Excuse me. Here, Alexander Petrovich, take it, my fingers
            won't open.
          ru: >-
            Извините, товарищ генерал. У меня там жена. Извините. Вот, Александр Петрович, возьмите, у меня пальцы
            не разжимаются.

  jam:
    lines:
      - who: narrator
        text:
          en: >-
            You push Lanskoy's key into the general's socket, where it does not belong, and strike it sideways with
            the hole punch. The stub stays in. The plastic fish skitters under the desk.
          ru: >-
            Вы загоняете ключ Ланского в генеральское гнездо, куда он не подходит, и бьёте сбоку дыроколом. Обломок
            остаётся внутри. Пластмассовая рыбка отлетает под стол.
      - who: ratnikov
        text:
          en: Nine years of design work. With a hole punch.
          ru: Девять лет конструкторской работы. Дыроколом.

  refusal_heard:
    lines:
      - who: sedykh
        text:
          en: >-
            I have your refusal, and your grounds. Wait. There. Shield-M is off, it turns out to be an ordinary
            switch. I cannot stop the one that is flying, and I cannot stop a key turned in your room. See to that
            yourself.
          ru: >-
            Отказ принял, основания принял. Ждите. Всё. «Щит-М» снят, оказывается, это обычный тумблер. Ту, что
            летит, я не остановлю, и ключ в вашей комнате тоже. За этим смотрите сами.

  refusal_rejected:
    lines:
      - who: sedykh
        text:
          en: >-
            I hear that you refuse. I do not hear why I should believe you against forty marks on my board. Not on
            this, Slutsky. Not after tonight. Refusal not accepted.
          ru: >-
            Что вы отказываетесь, я слышу. Не слышу, почему я должен верить вам, а не сорока отметкам на табло.
            Этого мало, Слуцкий. Отказ не принят.
        do: [stress +8]

  locked_out:
    lines:
      - who: narrator
        text:
          en: >-
            Both keys go backwards, past a stop that you had always taken for the end. Something heavy drops inside
            the console, and then, one after another, the bolts go home in the outer doors.
          ru: >-
            Оба ключа идут назад, за упор, который вы всегда считали концом хода. В пульте падает что-то тяжёлое, а
            потом один за другим входят в пазы ригели наружных дверей.

  glass_broken:
    lines:
      - who: narrator
        text:
          en: >-
            The folder shows which cable it is. You go through the glass with the fire extinguisher, then through
            the panel, and pull with your cut hand until the lamp marked SHIELD goes out.
          ru: >-
            В папке показано, какой это кабель. Вы проламываете огнетушителем стекло, потом панель и тянете
            порезанной рукой, пока не гаснет лампа с надписью «ЩИТ».
      - who: belova
        text:
          en: Captain, that is a capital offence and I saw it. I am so sorry. I cannot manage not to have seen it.
          ru: Капитан, это расстрельная статья, и я это видела. Мне очень жаль. Я не умею не видеть.

  countdown:
    lines:
      - who: narrator
        text:
          en: >-
            The button stays down by itself. A small window counts from ten. Beside it is a grey switch marked
            CANCEL, worn bright by drills.
          ru: >-
            Кнопка остаётся внизу сама. В маленьком окошке идёт счёт от десяти. Рядом серый тумблер с надписью
            «ОТМЕНА», до блеска вытертый на учениях.
        do: [stress +10]

  cancelled:
    lines:
      - who: narrator
        text:
          en: >-
            The button comes back up with a small, domestic click. Somebody in the room breathes out, and you cannot
            tell who.
          ru: Кнопка возвращается с тихим домашним щелчком. Кто-то в комнате выдыхает, и не разобрать кто.

  ratnikov_begins:
    lines:
      - who: ratnikov
        text:
          en: >-
            Time. I don't blame you, it's in the blood. Move your elbow. It takes a minute to warm up, and then
            nobody will have to decide anything ever again.
          ru: >-
            Время. Я тебя не виню, это кровь. Убери локоть. Минуту он прогревается, а потом никому больше не
            придётся ничего решать.
        do: [stress +8]

  code_sent:
    lines:
      - who: narrator
        text:
          en: >-
            You key in the four groups. A thin, level note appears in the receiver, so faint that your own pulse
            covers it.
          ru: >-
            Вы набираете четыре группы. В трубке появляется тонкая ровная нота, такая слабая, что её заглушает
            собственный пульс.

  shout_1:
    lines:
      - who: sedykh
        text:
          en: >-
            Granit, this is the loudspeaker, since you will not pick up! There is an open line from your post to the
            enemy! Say one word, Slutsky, say it is a fault!
          ru: >-
            «Гранит», говорю по громкой, раз вы не берёте! С вашего поста открыта линия на противника! Одно слово,
            Слуцкий, скажите, что это неисправность!
        do: [stress +8]
        timeout: 8
    choices:
      - id: fault
        text:
          en: It's a fault, Comrade Colonel!
          ru: Неисправность, товарищ полковник!
      - id: explain
        text:
          en: I can explain everything!
          ru: Я всё объясню!

  shout_2:
    lines:
      - who: khramov
        text:
          en: >-
            (On the loudspeaker.) My dear fellow, I'm told that he is simply taking your bearing while you sit
            there! Do at least ask for his word! Or do you want to end up like your poor father?
          ru: >-
            (По громкой связи.) Голубчик, мне говорят, он просто берёт ваш пеленг, пока вы так сидите! Возьмите с
            него хотя бы слово! Или вы хотите кончить, как ваш бедный батюшка?
        do: [stress +8]
        timeout: 8
    choices:
      - id: ask
        text:
          en: Adrian, give me your word.
          ru: Адриан, дайте слово.
      - id: father
        text:
          en: Don't you dare speak of my father.
          ru: Не смейте про отца.

  shout_3:
    lines:
      - who: lanskoy
        text:
          en: >-
            It's still flying! Alexander Petrovich, nothing's happening, it's still flying! Is it working? Just say
            yes!
          ru: Она летит! Александр Петрович, ничего не происходит, она всё летит! Получается? Скажите только «да»!
        do: [stress +8]
        timeout: 7
    choices:
      - id: "yes"
        text:
          en: Yes, Mitya. It's working.
          ru: Да, Митя. Получается.

  shout_4:
    lines:
      - who: maya
        text:
          en: "(From the answering machine.) Papa? Are you there? Papa, say something."
          ru: "(Из автоответчика.) Пап? Ты там? Пап, скажи что-нибудь."
        do: [stress +8]
        timeout: 5
    choices:
      - id: here
        text:
          en: I'm here, Maya.
          ru: Я здесь, Майя.

  ratnikov_breaks_silence:
    lines:
      - who: narrator
        text:
          en: >-
            A heavy hand with a ring closes over yours and lifts it off the mouthpiece, without anger, as one takes
            matches from a child. The note is gone. While he has his key, and nobody stands between you, he will do
            it again.
          ru: >-
            Тяжёлая рука с перстнем ложится на вашу и снимает её с микрофона, без злости, как отбирают у ребёнка
            спички. Нота пропала. Пока при нём ключ и между вами никто не стоит, он сделает это снова.
        do: [stress +8]

  lanskoy_guards_silence:
    lines:
      - who: narrator
        text:
          en: >-
            The general takes a step towards you. Lanskoy is somehow in the way, and goes on being in the way, with
            his eyes shut and his arms out.
          ru: >-
            Генерал делает к вам шаг. Ланской почему-то оказывается на дороге и продолжает на ней оказываться,
            зажмурившись и расставив руки.
