# What can be read at the desk. Those that a player has opened make up their archive.
schema: 1
documents:
  - id: duty_card
    title:
      en: The card under the glass
      ru: Памятка под стеклом
    text:
      en: >-
        1. An alarm is not an event. An alarm is a request to look.

        2. Find the square and the second of onset with the grid, or on the radar map.

        3. Examine the signal on no fewer than two channels. Three monitors that agree count for more than one that
        shouts.

        4. Attach to the form those facts that decide the matter, not those that you happened to find first. If two
        of them contradict each other, attach the one that explains why.

        5. Claim high confidence on three channels, medium on two, and low otherwise. The Centre remembers boasters.

        6. Do not recommend raising readiness in order to be on the safe side. The other side has a safe side too.

        Added in pencil: 7. The kettle trips the fuse if the periscope heater is on.
      ru: >-
        1. Тревога не есть событие. Тревога есть просьба посмотреть.

        2. Квадрат и секунду начала определи по координатной сетке или по карте радара.

        3. Изучи сигнал не менее чем по двум каналам. Три согласных монитора весят больше, чем один кричащий.

        4. К бланку прилагай те факты, которые решают дело, а не те, что попались первыми. Если два из них
        противоречат друг другу, приложи тот, который объясняет почему.

        5. Высокую уверенность заявляй при трёх каналах, среднюю при двух, в остальных случаях низкую. Центр помнит
        хвастунов.

        6. Не рекомендуй поднимать готовность на всякий случай. У той стороны тоже есть всякий случай.

        Приписано карандашом: 7. Чайник выбивает пробки, если включён обогрев перископа.

  - id: signatures
    title:
      en: Album of signatures, introduction
      ru: Альбом сигнатур, введение
    text:
      en: >-
        A launch climbs. Its heat rises fast and stays, it reaches seven kilometres a second, and the seismograph
        does not notice it. A practice launch is the same in every way except that it is going to a range and
        somebody has sent a notice.

        An explosion stays where it is: a plateau, a decay, a shock in the ground and voices on the radio. A glint
        agrees with the sun and leaves no warmth. A meteor only ever descends, and slows as it does so. A drone is
        low, slow and barely warm, and the border guards usually hear it before we see it.

        A malfunction is recognised by its perfection. Frames repeat, curves coincide with the archive, tracks do
        not tremble, and in the periscope there is nothing.

        If a signal fits none of these, write "unknown" and show what you checked. It is a respectable answer.
      ru: >-
        Пуск поднимается. Тепло у него растёт быстро и держится, скорость доходит до семи километров в секунду, а
        сейсмограф его не замечает. Учебный пуск во всём такой же, только идёт на полигон, и кто-то прислал
        оповещение.

        Взрыв стоит на месте: плато, спад, толчок в земле и голоса в эфире. Блик согласуется с солнцем и не
        оставляет тепла. Метеор всегда только снижается и при этом тормозит. Дрон идёт низко, медленно, едва греет,
        и пограничники обычно слышат его раньше, чем мы видим.

        Сбой узнаётся по совершенству. Кадры повторяются, кривые совпадают с архивными, трассы не дрожат, а в
        перископе ничего нет.

        Если сигнал не подходит ни под одно описание, пиши «неизвестно» и покажи, что проверил. Это достойный ответ.

  - id: handover
    title:
      en: Note from the day shift
      ru: Записка дневной смены
    text:
      en: >-
        Sasha, all quiet, two glints and a flock of something. The middle monitor takes a while to warm up, hit it
        on the left, not on top. Don't put the clock right: the last man who did got a reprimand for opening a
        sealed instrument.

        The general's adjutant rang twice to ask who was on tonight. I said Gromov, as per the roster, and he said
        no, it's been changed, it's Slutsky. So why ask? Anyway, you've been changed, as you will have noticed.

        There is half a bun in the drawer with the spare fuses, it's yours. I have taken your pencil, because mine
        has gone somewhere. If the inspector comes, she doesn't take tea and she doesn't laugh, but I think she is
        all right. Have a dull one. Kostya.
      ru: >-
        Саша, всё тихо, два блика и стая кого-то. Средний монитор долго греется, бей слева, а не сверху. Часы не
        подводи: последний, кто подводил, получил выговор за вскрытие опломбированного прибора.

        Два раза звонил адъютант генерала, спрашивал, кто сегодня в ночь. Я говорю: Громов, по графику. А он: нет,
        поменяли, Слуцкий. Тогда зачем спрашивать? В общем, тебя поменяли, как ты уже заметил.

        В ящике с запасными предохранителями полбулки, это тебе. Карандаш твой я забрал, потому что мой куда-то
        делся. Если придёт инспекторша, то чаю она не пьёт и не смеётся, но, по-моему, нормальная. Скучной тебе
        смены. Костя.

  - id: book_of_names
    do: [set read_names]
    title:
      en: The book of names
      ru: Книга имён
    text:
      en: >-
        A ledger bound in oilcloth. Everyone who has sat at this desk has signed it on taking the post and on
        handing it over, since 1962. The shifts are numbered. Most of the names come round every fourth night for
        some years and then stop.

        In May 1969 one name has been taken out with a razor, wherever it occurred, very neatly. The last scraped
        place is shift 2611. In the column for remarks the same hand has been allowed to stand: "No change." The
        next officer signed in five hours early.

        If you hold the page to the lamp, the pressure of the pen is still there. The capital S has a small hook at
        the top. You make it in the same way, because of who taught you.

        Inside the back cover someone has pencilled: "Lower compartment: day, month, shift." But there are nine
        scraped shifts in that May, and no dates beside them.
      ru: >-
        Амбарная книга в клеёнке. Каждый, кто сидел за этим столом, расписывался в ней, принимая и сдавая пост,
        начиная с 1962 года. Смены пронумерованы. Почти все фамилии несколько лет возвращаются каждую четвёртую
        ночь, а потом прекращаются.

        В мае 1969 года одна фамилия снята бритвой, везде, где встречалась, очень аккуратно. Последнее выскобленное
        место приходится на смену 2611. В графе примечаний ту же руку оставили: «Без изменений». Следующий офицер
        заступил на пять часов раньше срока.

        Если поднести страницу к лампе, нажим пера ещё виден. У заглавной «С» наверху маленький крючок. Вы пишете её
        так же, потому что вас учил тот же человек.

        На задней обложке карандашом: «Нижнее отделение: число, месяц, смена». Но выскобленных смен в том мае
        девять, а чисел рядом нет.

  - id: drawing_back
    title:
      en: The back of the drawing
      ru: Оборот рисунка
    text:
      en: >-
        In coloured capitals, with some of the letters facing the wrong way: "THIS IS PAPA AT WORK. HE WATCHES SO
        NOTHING FALLS. THE LADDER IS 100 STEPS BUT I DREW 14. THE SUN IS SO HE KNOWS WHEN IT IS MORNING."

        Lower down, in red ink, in a teacher's hand: "The subject was My Parents' Profession. Maya, the sun cannot
        be under the ground. Please ask at home what your father does, and whether it may be drawn. Four out of
        five."

        Lower still, in Elena's ballpoint, small and fast: "She wanted you to have this. She argued with the teacher
        for the whole of break and didn't cry until the cloakroom. I don't know where she gets it from. Don't pin it
        through the sun."
      ru: >-
        Цветными печатными буквами, некоторые смотрят не в ту сторону: «ЭТО ПАПА НА РАБОТЕ. ОН СМОТРИТ ЧТОБЫ НИЧЕГО
        НЕ УПАЛО. ЛЕСТНИЦА 100 СТУПЕНЕК НО Я НАРИСОВАЛА 14. СОЛНЦЕ ЧТОБЫ ОН ЗНАЛ КОГДА УТРО».

        Ниже красными чернилами, учительским почерком: «Тема была „Профессия моих родителей“. Майя, солнце не может
        находиться под землёй. Уточни дома, кем работает папа и можно ли это рисовать. Четыре».

        Ещё ниже шариковой ручкой Елены, мелко и быстро: «Она хотела, чтобы это было у тебя. Всю перемену спорила с
        учительницей и заплакала только в раздевалке. Не знаю, в кого она такая. Не прикалывай через солнце».

  - id: console_rules
    title:
      en: Instructions for the console
      ru: Инструкция к пульту
    text:
      en: >-
        The cover is opened only with two keys at hand. Insert both keys. Enter the six digits received from the
        Centre. Turn the keys together; an operator acting alone shall turn the second within five seconds of the
        first. Confirm the target. Hold the button for three seconds. For the next ten seconds the launch may be
        cancelled. After that no action is required of the operator.

        The commanding general's master key replaces the second key, and in its own socket replaces the operator.

        Section 12, Threat of capture. With both operators' keys inserted and the master key out of use, turn the
        keys backwards through the stop. The post is thereby struck from the system and sealed. No procedure for
        leaving a sealed post is provided, as the need is not foreseen.

        Wipe the glass with a dry cloth only.
      ru: >-
        Крышка открывается только при наличии двух ключей. Вставить оба ключа. Ввести шесть цифр, полученных из
        Центра. Повернуть ключи одновременно; оператору, действующему в одиночку, повернуть второй не позднее пяти
        секунд после первого. Подтвердить цель. Удерживать кнопку три секунды. В течение следующих десяти секунд
        пуск может быть отменён. После этого от оператора никаких действий не требуется.

        Мастер-ключ командующего заменяет второй ключ, а в собственном гнезде заменяет оператора.

        Раздел 12. Угроза захвата. При вставленных ключах обоих операторов и выведенном из действия мастер-ключе
        повернуть ключи назад, за упор. Пост тем самым исключается из системы и герметизируется. Порядок выхода из
        загерметизированного поста не установлен, так как надобности не предвидится.

        Стекло протирать только сухой тканью.

  - id: shield_leaflet
    title:
      en: "Shield-M: a talk for personnel"
      ru: "«Щит-М»: материал для беседы"
    text:
      en: >-
        Comrades sometimes ask: if the system can answer by itself, what is the duty officer for? The question shows
        a healthy interest.

        Shield-M wakes when the screens show a massive launch, and then it waits. It acts only when a detonation is
        registered on our soil. It cannot be frightened, bribed or talked round. It has no family. The enemy knows
        this, and so will never attack, and so the system will never be used. It may therefore be called the most
        peaceful machine ever built.

        The duty officer retains an honourable part. He may answer sooner. He may also lodge a formal refusal with
        the Centre, with his grounds, and the Centre may then stand the system down. This right has never been
        exercised, which shows how well everything works.

        Allow ten minutes for questions. There are not usually any.
      ru: >-
        Товарищи иногда спрашивают: если система может ответить сама, зачем нужен дежурный? Вопрос свидетельствует о
        здоровом интересе.

        «Щит-М» просыпается, когда экраны показывают массированный пуск, и после этого ждёт. Действует он лишь
        тогда, когда на нашей земле зарегистрирован подрыв. Его нельзя запугать, подкупить или уговорить. У него нет
        семьи. Противник это знает и потому никогда не нападёт, а значит, система никогда не будет применена. Её по
        праву можно назвать самой мирной машиной в истории.

        За дежурным сохраняется почётная роль. Он может ответить раньше. Он может также заявить Центру официальный
        отказ с указанием оснований, и тогда Центр вправе снять систему с дежурства. Этим правом ни разу не
        пользовались, что говорит о слаженности нашей работы.

        На вопросы отвести десять минут. Обычно их не бывает.

  - id: first_aid
    title:
      en: List in the first-aid tin
      ru: Опись в аптечке
    text:
      en: >-
        Bandages, two. Iodine, one, dried up. Tablets against radiation, six, to be taken beforehand. Tablets
        against sleep, twenty, of which there are three. Tourniquet, in use on the periscope.

        On the back, in the handwriting of the old medical officer who retired last year: "Lads. When it gets you,
        and it will, it feels like a heart attack and it isn't one. Switch off the siren first, it has told you all
        it knows. Breathe in and hold it while you count six, slowly, then let go. Drink a little, there are three
        mouthfuls in the flask. Look at something that isn't a screen. Say a few words to a living person, about
        anything at all. Your hands will still shake. They work perfectly well shaking, I have checked."
      ru: >-
        Бинты, два. Йод, один, высох. Таблетки от радиации, шесть, принимать заблаговременно. Таблетки от сна,
        двадцать, из них в наличии три. Жгут, задействован на перископе.

        На обороте почерком старого начмеда, который в прошлом году вышел на пенсию: «Ребята. Когда накроет, а оно
        накроет, будет похоже на инфаркт, но это не он. Первым делом выключите сирену, она уже сказала всё, что
        знает. Вдохните и держите, пока медленно считаете до шести, потом отпустите. Попейте, во фляжке три глотка.
        Посмотрите на что-нибудь, что не экран. Скажите пару слов живому человеку, всё равно о чём. Руки дрожать не
        перестанут. Они и дрожащие прекрасно работают, я проверял».

  - id: roster
    title:
      en: The roster for February
      ru: График на февраль
    text:
      en: >-
        A sheet of squared paper, with four surnames going round and round. Tonight's square originally said Gromov.
        Gromov has been crossed out with a ruler and Slutsky written above, in green ink. Only one person in the
        district signs in green.

        The alteration is dated the second of February, the day before anything at all had happened. The second
        operator has been changed too: instead of Warrant Officer Dub, who has twenty years' service and a bad
        character, there is Lanskoy, who has eight months.

        You go back over the month. On the fourth, the eleventh and the nineteenth you had been due on duty, and
        each time you were given the night off for good work. You remember being pleased. You took Maya skating on
        one of them.
      ru: >-
        Лист в клетку, по которому ходят кругом четыре фамилии. В сегодняшней клетке сначала стоял Громов. Громов
        зачёркнут по линейке, а сверху зелёными чернилами вписан Слуцкий. Зелёным в округе расписывается только один
        человек.

        Исправление датировано вторым февраля, когда ещё совсем ничего не случилось. Второго оператора тоже
        заменили: вместо прапорщика Дуба, у которого двадцать лет выслуги и скверный характер, стоит Ланской, у
        которого восемь месяцев.

        Вы просматриваете месяц с начала. Четвёртого, одиннадцатого и девятнадцатого дежурить должны были вы, и
        каждый раз вам давали отгул за хорошую службу. Помнится, было приятно. В один из этих вечеров вы водили Майю
        на каток.

  - id: newspaper
    title:
      en: Yesterday's district paper
      ru: Вчерашняя районная газета
    text:
      en: >-
        The Zarechensk Worker, four pages, with a ring from a cup on the first. The talks in the neutral capital are
        to resume on Monday; informed circles expect an agreement to give up automatic systems of retaliation. Our
        delegation is described as firm, and theirs as evasive.

        The knitwear factory has met its plan for mittens. A reader asks why the footbridge has been closed since
        autumn, and the council replies that the question is timely. The new wing of the maternity hospital has
        opened, with forty beds and a mosaic. The town now has forty-one thousand inhabitants, and the
        forty-one-thousandth has been presented with a blanket.

        Lost near the station: a ginger dog, answers to Major, does not obey. Tomorrow, snow at first, then clear.
        Sunrise at eight fourteen.
      ru: >-
        «Зареченский рабочий», четыре полосы, на первой круг от чашки. Переговоры в нейтральной столице возобновятся
        в понедельник; в осведомлённых кругах ожидают соглашения об отказе от автоматических систем возмездия. Наша
        делегация названа твёрдой, их делегация уклончивой.

        Трикотажная фабрика выполнила план по варежкам. Читатель спрашивает, почему с осени закрыт пешеходный мост,
        и исполком отвечает, что вопрос поставлен своевременно. Открылся новый корпус роддома, на сорок коек, с
        мозаикой. В городе теперь сорок одна тысяча жителей, и сорокаоднотысячному вручено одеяло.

        В районе вокзала потерялась рыжая собака, отзывается на кличку Майор, не слушается. Завтра сначала снег,
        потом прояснение. Восход в восемь четырнадцать.

  - id: doctors_note
    if: [since first]
    title:
      en: The neurologist's opinion
      ru: Заключение невролога
    text:
      en: >-
        It has been in your tunic for three weeks. "Slutsky, P. I., aged 67, retired storekeeper. Does not know the
        date, the season or his address. Of three words, recalls none. Asked to draw a clock, drew it correctly and
        remarked that it was fast.

        Takes his granddaughter for his son, and his son for some superior. Is gentle and tidy. Becomes restless
        between three and five in the morning, dresses, and tries to leave for work. Asked what work, replies that
        he signed an undertaking.

        Asked whether anything troubles him, thought for a long time and said: 'I still don't know if I was right. I
        only know how it turned out.' This was the only complete sentence in the interview.

        No improvement is to be expected. Relatives are advised not to argue with him."
      ru: >-
        Оно лежит у вас в кителе третью неделю. «Слуцкий П. И., 67 лет, кладовщик на пенсии. Числа, времени года и
        своего адреса не знает. Из трёх слов не воспроизводит ни одного. На просьбу нарисовать часы нарисовал верно
        и заметил, что они спешат.

        Внучку принимает за сына, сына за какое-то начальство. Мягок, опрятен. Между тремя и пятью часами утра
        становится беспокоен, одевается, пытается уйти на работу. На вопрос, на какую, отвечает, что давал подписку.

        На вопрос, тревожит ли его что-нибудь, долго думал и сказал: „Я так и не знаю, был ли прав. Я знаю только,
        чем кончилось“. Это единственная законченная фраза за всю беседу.

        Улучшения ожидать не следует. Родственникам рекомендовано с ним не спорить».

  - id: divorce
    if: [since first]
    title:
      en: A form from the registry office
      ru: Бланк из загса
    text:
      en: >-
        Your copy, folded in eight. In the box for the reason there is room for about five words, and the clerk
        suggested "incompatibility of character", as she does to everyone. Elena asked whether one could put "works
        nights". The clerk said that it was not a reason. Elena said that she knew.

        Property: the flat to her, the bicycle to you. The child to live with the mother. The husband's father,
        there being no box for him, is not mentioned, and so has simply stayed where he was, in the small room.
        Neither of you has ever raised it.

        Afterwards it was raining and you had one umbrella between you, so you walked her to work. On the back of
        the form is a list in her writing, made that same day: bread, soap, elastic, remind S. about his tooth.
      ru: >-
        Ваш экземпляр, сложенный в восемь раз. В графе «причина» помещается слов пять, и регистраторша предложила
        «не сошлись характерами», как предлагает всем. Елена спросила, нельзя ли написать «работает по ночам».
        Регистраторша сказала, что это не причина. Елена сказала, что знает.

        Имущество: квартира ей, велосипед вам. Ребёнок проживает с матерью. Отец мужа, за отсутствием для него
        графы, не упомянут и потому просто остался, где был, в маленькой комнате. Ни один из вас об этом ни разу не
        заговорил.

        Потом шёл дождь, а зонт был один на двоих, и вы проводили её до работы. На обороте бланка список её рукой,
        составленный в тот же день: хлеб, мыло, резинка, напомнить С. про зуб.

  - id: laundry_ticket
    if: [heard_laundry]
    title:
      en: A laundry ticket
      ru: Квитанция из прачечной
    text:
      en: >-
        It is in the desk drawer, under the fuses, where you have looked a hundred times. Combine No. 2, order 13.
        Sheets, thirteen; received on the third of February; ready by five. It does not say which five. The
        customer's telephone number is yours, and the customer's name is a wavy line.

        There are three earlier dates on the back, each with a tick and a time, and a word: "answered", "answered",
        "answered, young". They are the fourth, the eleventh and the nineteenth.

        You ring directory enquiries on the internal line. The girl says that Combine No. 2 closed four years ago
        and is now some sort of military depot. Then she says, "One moment," and a different girl comes on and asks
        who wants to know.
      ru: >-
        Она лежит в ящике стола, под предохранителями, куда вы заглядывали сто раз. Комбинат № 2, заказ 13.
        Простыни, тринадцать; принято третьего февраля; готовность к пяти. К каким пяти, не сказано. Телефон
        заказчика ваш, вместо фамилии заказчика волнистая черта.

        На обороте три прежние даты, у каждой галочка, время и слово: «ответил», «ответил», «ответил, молодой». Это
        четвёртое, одиннадцатое и девятнадцатое.

        Вы звоните по внутреннему в справочную. Девушка говорит, что комбинат № 2 четыре года как закрыт и там
        теперь какой-то военный склад. Потом говорит: «Минуточку», и трубку берёт другая девушка и спрашивает, кто
        интересуется.

  - id: black_phone_tag
    if: [heard_adrian]
    title:
      en: The label under the black telephone
      ru: Ярлык под чёрным телефоном
    text:
      en: >-
        Glued to the underside, brown with age, typed in two languages. "Line of the Joint Commission for the
        Regulation of the River. For reporting floods, ice jams and drowned cattle. Laid in 1931. The parties
        undertake to maintain it in perpetuity."

        The commission was dissolved at the start of the war, and the river was later diverted. When the bunker was
        dug, on the site of the old gauging station, the builders found a live cable and did what builders do: they
        brought it indoors and put a telephone on it. Evidently the same thing happened at the other end.

        Beneath the typing are several pencil marks in different hands, like those on a door frame where children
        are measured. "1964, wished us a happy New Year." "1966, asked the score." "1969." After that, nothing.
      ru: >-
        Приклеен к донышку, побурел от времени, напечатан на двух языках. «Линия Смешанной комиссии по регулированию
        реки. Для сообщений о паводках, заторах и утонувшем скоте. Проложена в 1931 году. Стороны обязуются
        содержать её бессрочно».

        Комиссию распустили в начале войны, а реку потом отвели. Когда на месте старого водомерного поста рыли
        бункер, строители нашли живой кабель и поступили как строители: завели его в помещение и поставили на него
        телефон. Судя по всему, на другом конце произошло то же самое.

        Под машинописью несколько карандашных пометок разными почерками, как на косяке, где меряют детей. «1964,
        поздравили с Новым годом». «1966, спрашивали счёт». «1969». Дальше ничего.

  - id: order_on_contacts
    if: [since first]
    title:
      en: Order No. 0047, on contacts
      ru: Приказ № 0047, о контактах
    text:
      en: >-
        Any communication with the armed forces of a probable enemy, by any means, including gestures, is treason.
        It is immaterial who began it. It is immaterial what was said. Listening is communication.

        A serviceman who has been addressed by the enemy shall break off, remember the exact words without thinking
        about them, and report to the senior officer present. A timely report will be counted in his favour.

        Where there are grounds for suspicion, the guard shall inspect the post, giving one minute's warning so that
        classified papers may be put away. Recordings, keys not belonging to the person searched, and materials from
        closed storage shall be removed.

        In the margin: "They never look behind the seismograph, it's too heavy." And in another hand: "Who wrote
        this?" And in the first: "Nobody."
      ru: >-
        Любое сношение с вооружёнными силами вероятного противника, любым способом, включая жесты, является изменой.
        Кто начал, значения не имеет. Что было сказано, значения не имеет. Выслушивание является сношением.

        Военнослужащий, к которому обратился противник, обязан прервать контакт, запомнить точные слова, не
        вдумываясь в них, и доложить старшему из присутствующих. Своевременный доклад будет учтён в его пользу.

        При наличии оснований для подозрения караул производит осмотр поста, предупредив за одну минуту, чтобы могли
        быть убраны секретные бумаги. Изъятию подлежат записи, ключи, не принадлежащие осматриваемому, и материалы
        закрытого хранения.

        На полях: «За сейсмографом никогда не смотрят, он тяжёлый». Другой рукой: «Кто это написал?» И снова первой:
        «Никто».

  - id: station_list
    if: [reported_m2]
    title:
      en: "Teletype: Compressor Station 8"
      ru: "Телетайп: восьмая компрессорная"
    text:
      en: >-
        FOR INFORMATION. ON RECEIPT OF YOUR REPORT FIRE CREWS WERE RELEASED FROM THE DISTRICT. ON SHIFT WERE
        FOURTEEN. BROUGHT OUT FIVE.

        THE DISPATCHER, ZUEVA, STAYED AT THE RADIO UNTIL THE CREWS ARRIVED AND CLOSED THE MAIN VALVE BY HAND. SHE
        ASKS THAT SOMEBODY BE TOLD THAT SHE REPORTED THE LEAK ON THE SIXTH AND AGAIN ON THE FIFTEENTH. WE DO NOT
        KNOW WHOM TO TELL SO ARE SENDING THIS TO ALL ADDRESSES.

        ACCORDING TO THE DOCUMENTS THE PIPES WERE REPLACED LAST YEAR. ACCORDING TO THE FIRE CREWS THEY WERE PAINTED.

        CORRECTION TO THE ABOVE. THE PRECEDING MESSAGE WAS SENT IN ERROR AND IS TO BE CONSIDERED NOT RECEIVED. THE
        CAUSES ARE BEING ESTABLISHED. THE OPERATOR HAS BEEN REPLACED. PLEASE SAVE PAPER.
      ru: >-
        ДЛЯ СВЕДЕНИЯ. ПО ПОЛУЧЕНИИ ВАШЕГО ДОКЛАДА ИЗ РАЙОНА ВЫПУЩЕНЫ ПОЖАРНЫЕ РАСЧЁТЫ. В СМЕНЕ БЫЛО ЧЕТЫРНАДЦАТЬ.
        ВЫВЕДЕНО ПЯТЕРО.

        ДИСПЕТЧЕР ЗУЕВА ОСТАВАЛАСЬ У РАЦИИ ДО ПРИБЫТИЯ РАСЧЁТОВ И ВРУЧНУЮ ЗАКРЫЛА ГЛАВНУЮ ЗАДВИЖКУ. ПРОСИТ
        КОМУ-НИБУДЬ ПЕРЕДАТЬ ЧТО ОБ УТЕЧКЕ ОНА ДОКЛАДЫВАЛА ШЕСТОГО И ПОВТОРНО ПЯТНАДЦАТОГО. КОМУ ПЕРЕДАТЬ НЕ ЗНАЕМ
        ПОЭТОМУ ДАЁМ ВО ВСЕ АДРЕСА.

        ПО ДОКУМЕНТАМ ТРУБЫ В ПРОШЛОМ ГОДУ ЗАМЕНЕНЫ. ПО СЛОВАМ ПОЖАРНЫХ ПОКРАШЕНЫ.

        ПОПРАВКА К ВЫШЕИЗЛОЖЕННОМУ. ПРЕДЫДУЩЕЕ СООБЩЕНИЕ ПЕРЕДАНО ОШИБОЧНО СЧИТАТЬ ЕГО НЕПОЛУЧЕННЫМ. ПРИЧИНЫ
        УСТАНАВЛИВАЮТСЯ. ТЕЛЕГРАФИСТ ЗАМЕНЁН. ПРОСЬБА ЭКОНОМИТЬ БУМАГУ.

  - id: belova_summary
    if: [met_belova]
    title:
      en: Belova's summary
      ru: Справка Беловой
    text:
      en: >-
        1. On the 4th, 11th and 19th of February this post showed single Astrean launches. None took place. All
        three were written off as faults.

        2. A fault is stupid, and is stupid in a new way each time. These improved. On the 4th there was only a
        radar track. On the 11th there was also heat. On the 19th there was a picture.

        3. After each one, the threshold at which Shield-M wakes was lowered, on the ground that the duty officers
        had been slow. The three orders are dated the day after each alarm. They were typed on one ribbon, one after
        another, before the ribbon was changed on the 2nd.

        4. I reported this to my superior, who advised me to take a holiday.

        5. I have no conclusions. I have a feeling, which I am not entitled to attach.
      ru: >-
        1. 4, 11 и 19 февраля данный пост показал одиночные астрейские пуски. Ни одного не было. Все три списаны на
        сбой.

        2. Сбой глуп, и каждый раз глуп по-новому. Эти совершенствовались. Четвёртого была только трасса на радаре.
        Одиннадцатого добавилось тепло. Девятнадцатого появилась картинка.

        3. После каждого случая порог пробуждения «Щита-М» понижался на том основании, что дежурные действовали
        медленно. Три приказа датированы следующим днём после каждой тревоги. Напечатаны они на одной ленте, подряд,
        до того как второго числа ленту сменили.

        4. Я доложила об этом своему начальнику, который посоветовал мне взять отпуск.

        5. Выводов у меня нет. У меня есть ощущение, приложить которое я не вправе.

  - id: nastya_letter
    if: [had_tea]
    title:
      en: A letter left under the kettle
      ru: Письмо, забытое под чайником
    text:
      en: >-
        "Mitya, you fool, what do you mean, wheels separately? Mama says we can put it on a sledge. I'm well, only I
        can't see my feet, and I'm told they are swollen. He kicks at about four in the morning, so I think he's on
        your shift.

        They showed us round the new wing. There's a mosaic with a stork that looks like your sergeant-major. My
        window will be the third from the left on the second floor, if it's free, so you'll know where to stand.

        You wrote that you'd done something at work and couldn't sleep. You always think that you've done something.
        Tell your captain, you said he's the only one who listens to the end. And wear the long johns. Nobody can
        see them underground. Your two."
      ru: >-
        «Митька, дурак, что значит колёса отдельно? Мама говорит, поставим на санки. Я хорошо, только ног своих не
        вижу, а они, говорят, отекли. Толкается он часа в четыре утра, так что, по-моему, он в твою смену.

        Нас водили по новому корпусу. Там мозаика с аистом, вылитый ваш старшина. Моё окно будет третье слева на
        втором этаже, если не займут, так что знай, где стоять.

        Ты пишешь, что натворил что-то на службе и не спишь. Ты всегда думаешь, что натворил. Расскажи своему
        капитану, ты же говорил, он один дослушивает до конца. И носи кальсоны. Под землёй их никто не видит. Твои
        двое».

  - id: access_log
    if: [knows_rack]
    title:
      en: The server room's access log
      ru: Журнал допуска в серверную
    text:
      en: >-
        Lanskoy has pushed it under your door. The second of February: an electrician, twenty minutes, changed a
        bulb. The fourth: the same electrician, to fetch his ladder. For the third there is a line left empty, as if
        the person keeping the log could not bring himself either to fill it or to close it up.

        On the next page he has started three times on an explanatory note. "I, Lieutenant Lanskoy D. A., being
        misled". "I, Lieutenant Lanskoy D. A., out of a false sense of". "I wanted a pram."

        Tucked in at the same place is the meter reading, which he takes every morning though nobody has asked him
        to. Since the third the room has used four hundred watts more. On three nights it used nine hundred more,
        for six minutes. He has underlined these and put a small question mark.
      ru: >-
        Ланской подсунул его вам под дверь. Второе февраля: электрик, двадцать минут, менял лампочку. Четвёртое: тот
        же электрик, за стремянкой. На третье оставлена пустая строка, будто тот, кто вёл журнал, не решился ни
        заполнить её, ни сомкнуть.

        На следующей странице он трижды начинал объяснительную. «Я, лейтенант Ланской Д. А., будучи введён». «Я,
        лейтенант Ланской Д. А., из ложно понятого». «Я хотел коляску».

        Там же заложены показания счётчика, которые он снимает каждое утро, хотя никто его не просил. С третьего
        числа комната берёт на четыреста ватт больше. В три ночи она брала на девятьсот больше, по шесть минут. Эти
        места он подчеркнул и поставил маленький вопросительный знак.

  - id: kedrovy
    if: [since second]
    title:
      en: A cutting about Kedrovy outpost
      ru: Вырезка о заставе Кедровой
    text:
      en: >-
        From the army paper, March 1981, kept in the desk as a lining for the drawer. "For forty minutes the
        nineteen men of Senior Lieutenant A. Ratnikov held the island against a superior force. Artillery support
        was provided in good time." The last three words have been scored through with a fingernail.

        "The commander remained at the telephone to the end. Those who heard him say that he did not raise his
        voice, and only asked now and then whether there was any news. He was twenty-three. He was fond of chess and
        was building a boat.

        The hero's father, asked what he would say to our young people, replied that he would think about it."

        There is a photograph of the island, which is low and covered in willow. Under an agreement made the next
        year it was given to the other side, and in the spring it floods.
      ru: >-
        Из армейской газеты за март 1981 года, постелена на дно ящика. «Сорок минут девятнадцать бойцов старшего
        лейтенанта А. Ратникова удерживали остров против превосходящих сил. Артиллерийская поддержка была оказана
        своевременно». Последнее слово продавлено ногтем.

        «Командир до конца оставался у телефона. Слышавшие его рассказывают, что он не повышал голоса и только время
        от времени спрашивал, нет ли новостей. Ему было двадцать три года. Он увлекался шахматами и строил лодку.

        Отец героя на вопрос, что он хотел бы сказать нашей молодёжи, ответил, что подумает».

        Есть фотография острова, низкого, заросшего ивняком. По соглашению, заключённому на следующий год, он отошёл
        той стороне, а весной его заливает.

  - id: lecture
    if: [since second]
    title:
      en: Ratnikov's lecture at the academy
      ru: Лекция Ратникова в академии
    text:
      en: >-
        A duplicated summary, which every duty officer is supposed to have studied. "You have been taught that the
        weapon deters. It does not. What deters is the certainty that it will be used, and between the weapon and
        that certainty sits a man.

        I have nothing against him. He is tired, he has a child, he has been told that instruments make mistakes. He
        will ask for confirmation. The enemy has files on all of you and has calculated for how many minutes each
        will ask. His whole plan of war is built inside those minutes.

        You will say: but there was a case when a man doubted and was right. There was. I knew him. It has cost us
        more than any defeat, because ever since then each of you has privately hoped to be that man.

        Any questions? No, I can see that you have. You are just waiting for confirmation."
      ru: >-
        Размноженный конспект, который положено изучить каждому дежурному. «Вас учили, что оружие сдерживает. Это не
        так. Сдерживает уверенность, что оно будет применено, а между оружием и этой уверенностью сидит человек.

        Я ничего против него не имею. Он устал, у него ребёнок, ему говорили, что приборы ошибаются. Он запросит
        подтверждение. У противника на всех вас заведены папки и подсчитано, сколько минут будет запрашивать каждый.
        Весь его план войны построен внутри этих минут.

        Вы скажете: но был же случай, когда человек усомнился и оказался прав. Был. Я его знал. Это обошлось нам
        дороже любого поражения, потому что с тех пор каждый из вас втайне надеется стать этим человеком.

        Вопросы есть? Нет, я вижу, что есть. Вы просто ждёте подтверждения».

  - id: meridian_file
    if: [heard_forecast]
    title:
      en: Intelligence note on Meridian-4
      ru: Разведсправка о «Меридиане-4»
    text:
      en: >-
        From the post's reference shelf. "An early-warning station of the probable enemy, similar in purpose to our
        own. Depth about fifty metres. The canteen is said to be better.

        The senior night operator is Adrian Vey, born 1946, warrant officer. He has refused promotion three times,
        as it would mean working days. Widower since last spring. One daughter, a vet, with whom he is on poor
        terms. Keeps eleven hives. Has been studying our language since 1969 from a textbook for waiters and from
        the classics; the motive has not been established.

        Does not drink, has no debts, holds no views. Two attempts at recruitment were unsuccessful: on both
        occasions he took our officer for a lonely man and gave him honey.

        Assessment: of no operational interest."
      ru: >-
        Со справочной полки поста. «Станция раннего предупреждения вероятного противника, по назначению аналогична
        нашей. Глубина около пятидесяти метров. Столовая, по имеющимся данным, лучше.

        Старший ночной оператор Адриан Вей, 1946 года рождения, уорент-офицер. Трижды отказывался от повышения, так
        как оно связано с дневной работой. С прошлой весны вдовец. Дочь, ветеринар, отношения натянутые. Держит
        одиннадцать ульев. С 1969 года изучает наш язык по учебнику для официантов и по классической литературе;
        мотив не установлен.

        Не пьёт, долгов не имеет, взглядов не придерживается. Две попытки вербовки успеха не имели: оба раза он
        принял нашего сотрудника за одинокого человека и подарил ему мёд.

        Оценка: оперативного интереса не представляет».

  - id: tape_transcript
    if: [has tape]
    do: [stress +5]
    title:
      en: The tape of 17 May 1969
      ru: Плёнка от 17 мая 1969 года
    text:
      en: >-
        03:52. Siren. SLUTSKY: I see five. RATNIKOV, second operator: It's them. Petya, it's them, it says so.
        SLUTSKY: Who starts a war with five?

        03:54. CENTRE: Granit, confirm. SLUTSKY: Wait. CENTRE: What do you mean, wait? RATNIKOV, away from the
        microphone: Petya, my boy's at home. Petya, look once more. Please don't confirm it. I can't. My hand won't.

        03:55. A bell, not the service one. SLUTSKY: Yes. Who? I don't understand you, son. Don't cry. Look, let's
        do this. If you had launched, there'd be a siren going at your end, and shouting. I'll keep quiet and listen
        to your room, and you listen to mine.

        Forty seconds, during which nothing is recorded but the ventilation.

        03:56. SLUTSKY: Centre, Granit. False alarm. CENTRE: On what grounds? SLUTSKY: Someone there is stirring his
        tea.
      ru: >-
        03:52. Сирена. СЛУЦКИЙ: Вижу пять. РАТНИКОВ, второй оператор: Это они. Петя, это они, тут написано. СЛУЦКИЙ:
        Кто же начинает войну пятью?

        03:54. ЦЕНТР: «Гранит», подтвердите. СЛУЦКИЙ: Подождите. ЦЕНТР: Что значит подождите? РАТНИКОВ, в сторону от
        микрофона: Петя, у меня пацан дома. Петя, посмотри ещё раз. Не подтверждай, прошу тебя. Я не могу. У меня
        рука не идёт.

        03:55. Звонок, не служебный. СЛУЦКИЙ: Да. Кто? Не понимаю тебя, сынок. Не плачь. Давай так. Если бы вы
        пустили, у вас бы там сирена выла и все орали. Я помолчу и послушаю твою комнату, а ты слушай мою.

        Сорок секунд, в течение которых не записано ничего, кроме вентиляции.

        03:56. СЛУЦКИЙ: Центр, я «Гранит». Тревога ложная. ЦЕНТР: Основания? СЛУЦКИЙ: У них там кто-то чай
        размешивает.

  - id: inquiry_1969
    if: [has tape]
    title:
      en: Findings of the inquiry, 1969
      ru: Заключение комиссии, 1969 год
    text:
      en: >-
        The commission has established that the five marks were produced by the rising moon, for which the designers
        had made no allowance. The designers have been awarded a prize for the system and it is not considered
        expedient to disturb them.

        Lieutenant Colonel Slutsky reached a correct conclusion by impermissible means. To commend him would be to
        admit that the system erred and that the enemy did not. To try him would require the tape to be played. He
        is therefore to be discharged for untidy keeping of the log, and his name removed from the records of the
        post.

        Major Ratnikov testifies that he insisted on an immediate launch and was prevented. Slutsky, asked whether
        this was so, looked at the witness and said that he did not remember, but that it was very likely. Major
        Ratnikov is recommended for promotion.
      ru: >-
        Комиссия установила, что пять отметок были вызваны восходом Луны, которую конструкторы не учли.
        Конструкторам за систему присуждена премия, и беспокоить их признано нецелесообразным.

        Подполковник Слуцкий пришёл к правильному выводу недопустимым путём. Поощрить его означало бы признать, что
        система ошиблась, а противник нет. Судить его означало бы прослушать плёнку. Ввиду этого уволить его за
        небрежное ведение журнала, а фамилию из документов поста изъять.

        Майор Ратников показывает, что настаивал на немедленном пуске, но ему помешали. Слуцкий на вопрос, так ли
        это, посмотрел на свидетеля и сказал, что не помнит, но очень может быть. Майора Ратникова рекомендовать к
        выдвижению.

  - id: fathers_note
    if: [has tape]
    do: [stress -10]
    title:
      en: A note inside a shoulder board
      ru: Записка в погоне
    text:
      en: >-
        A strip of teletype paper, rolled tight and pushed under the lining. "To whoever opens this. They've given
        me ten minutes to hand in my things, and I have no things.

        You will want to know how I knew. I didn't. I have been asked so often that I've nearly made something up,
        but I didn't know. I only thought that if I was wrong, we would die twenty minutes later without having
        killed anyone, and that this was not the worst of the choices.

        Don't be hard on Grisha. He was frightened for his child, which is the only sensible thing anybody did that
        night, and he will never forgive himself for it.

        My own lad is eighteen and wants to go into the service. I shan't be able to tell him why not. The left-hand
        drawer sticks; lift it a little."
      ru: >-
        Полоска телетайпной ленты, туго свёрнутая и засунутая под подкладку. «Тому, кто откроет. Мне дали десять
        минут сдать вещи, а вещей у меня нет.

        Ты захочешь узнать, откуда я знал. Я не знал. Меня столько раз спрашивали, что я уже почти что-то придумал,
        но я не знал. Я только подумал, что если ошибаюсь, то мы умрём через двадцать минут, никого не убив, и что
        это не худший из вариантов.

        Гришу не суди. Он испугался за ребёнка, это единственное разумное, что в ту ночь кто-либо сделал, и он себе
        этого никогда не простит.

        Моему восемнадцать, хочет в армию. Я не смогу ему объяснить, почему не надо. Левый ящик заедает, его нужно
        чуть приподнять».

  - id: contour_plan
    if: [has contour_file]
    title:
      en: "Contour-13: statement of purpose"
      ru: "«Контур-13»: назначение"
    text:
      en: >-
        Approved as a training aid. The equipment is inserted between the antenna and the displays of a post, and
        presents the duty shift with a recorded situation which cannot be told from a real one. The purpose is to
        measure the time that personnel lose in doubting.

        Stage one: single targets, three showings. Stage two: a full showing on all channels. After each, the waking
        threshold of Shield-M is to be corrected in the light of the results.

        The link between the post and Shield-M runs through the grey cable behind the console's lower panel, and has
        no duplicate. It must on no account be damaged, since without it the system can neither receive an order nor
        give one.

        The personnel are not to be informed. Before each showing, the presence of the duty officer is to be checked
        by a telephone call of a domestic nature.
      ru: >-
        Утверждено как учебное пособие. Аппаратура включается между антенной и индикаторами поста и предъявляет
        дежурной смене записанную обстановку, неотличимую от действительной. Цель: измерить время, которое личный
        состав теряет на сомнения.

        Этап первый: одиночные цели, три показа. Этап второй: полный показ по всем каналам. После каждого показа
        порог пробуждения «Щита-М» корректируется с учётом результатов.

        Связь поста со «Щитом-М» идёт по серому кабелю за нижней панелью пульта и не дублирована. Повреждение кабеля
        категорически недопустимо, так как без него система не может ни принять приказ, ни отдать его.

        Личный состав не информировать. Перед каждым показом наличие дежурного на месте проверять телефонным звонком
        бытового характера.

  - id: contour_last_sheet
    if: [has contour_file]
    do: [stress +5]
    title:
      en: "Contour-13: the last sheet"
      ru: "«Контур-13»: последний лист"
    text:
      en: >-
        Not typed. Green ink, with no corrections. "On Monday they will sign, and within a year Shield will be
        scrap. After that we shall have only men, and the other side will know it. In five years or ten they will
        come across the ice, all along the line, and somebody will ask for confirmation.

        Today we would still win. I have checked the figures many times, hoping for a mistake.

        Pictures will wake the machine, but it will not fire without a real detonation. So there has to be a stage
        three. One is enough. I have chosen the place myself, so that nobody else should have to.

        I am putting Pyotr's son on the desk. If he turns the key, then it was never in the blood, and it was not
        cowardice in me but only chance. If he doesn't, I should like to see once more how it is done."
      ru: >-
        Не машинопись. Зелёные чернила, без помарок. «В понедельник они подпишут, и через год „Щит“ пойдёт в лом.
        После этого у нас останутся только люди, и та сторона будет это знать. Через пять лет или через десять они
        пойдут по льду, по всей линии, и кто-нибудь запросит подтверждение.

        Сегодня мы бы ещё победили. Я много раз проверял цифры, надеясь на ошибку.

        Картинки машину разбудят, но без настоящего подрыва она не выстрелит. Значит, нужен третий этап. Одной
        достаточно. Место я выбрал сам, чтобы не пришлось никому другому.

        За пульт сажаю сына Петра. Если он повернёт ключ, значит, дело не в крови, и тогда это был просто случай.
        Если не повернёт, я хотел бы ещё раз посмотреть, как это делается».

  - id: contour_invoice
    if: [has contour_file]
    title:
      en: "Contour-13: expenses"
      ru: "«Контур-13»: расходы"
    text:
      en: >-
        Cabinet, steel, grey: one. Tape transport from a written-off flight simulator: one. Time switch from a Volna
        washing machine: one, the proper part not having been delivered. Recordings of enemy tests, from the
        archive: four reels, to be returned.

        Rent of premises at the former Laundry Combine No. 2. Wages of two telephonists, night rate. Voucher for a
        pram: one. Diesel for a tractor, to clear the road to test silo 6, where according to the documents there is
        nothing.

        Total: somewhat less than the cost of the district's annual song contest.

        Across the corner runs the Minister's visa: "No objection in principle, provided that it remains within the
        bounds of an exercise and I am not told the details. Khramov." Below, in the accountant's hand: "The pram
        cannot go under Equipment. Put it under Morale."
      ru: >-
        Шкаф стальной серый: один. Лентопротяжный механизм от списанного авиатренажёра: один. Реле времени от
        стиральной машины «Волна»: одно, ввиду непоставки штатного. Записи испытаний противника, из архива: четыре
        катушки, с возвратом.

        Аренда помещения бывшего банно-прачечного комбината № 2. Зарплата двух телефонисток, по ночному тарифу.
        Талон на коляску: один. Солярка для трактора, на расчистку дороги к испытательной шахте № 6, где по
        документам ничего нет.

        Итого: несколько меньше стоимости ежегодного окружного смотра песни.

        Через угол идёт виза министра: «В принципе не возражаю, при условии, что это останется в рамках учений и
        меня не будут посвящать в детали. Храмов». Ниже рукой бухгалтера: «Коляску по статье „Оборудование“ нельзя.
        Проведите по воспитательной работе».

  - id: scrapping_act
    if: [has missile_serial]
    title:
      en: Certificate of scrapping, item 4417-B
      ru: Акт утилизации изделия 4417-Б
    text:
      en: >-
        We, the undersigned, certify that on the 14th of November item 4417-B, of the test series, having reached
        the end of its storage life, was drained, cut into pieces of not more than one metre, and handed over as
        scrap. The warhead was returned to the maker. The maker's receipt is to follow.

        Like all items of that series it was fitted with a receiver for destruction in flight, which works on a weak
        continuous tone and resets at any interference. The receiver was destroyed separately, with a hammer.

        Chairman of the commission: Ratnikov. Members: a colonel who died in October, and a signature resembling a
        spring.

        Attached is a weighbridge ticket from the scrap yard for forty-seven tonnes. In the box for the description
        of the load, the weigher, who had not been spoken to, has written "radiators".
      ru: >-
        Мы, нижеподписавшиеся, удостоверяем, что 14 ноября изделие 4417-Б испытательной серии по истечении срока
        хранения слито, разрезано на части не более одного метра и сдано в лом. Боевая часть возвращена
        изготовителю. Расписка изготовителя будет дослана.

        Как и все изделия этой серии, оно было оснащено приёмником подрыва в полёте, который работает от слабого
        непрерывного тона и сбрасывается при любой помехе. Приёмник уничтожен отдельно, молотком.

        Председатель комиссии: Ратников. Члены: полковник, умерший в октябре, и подпись, похожая на пружину.

        Приложена весовая квитанция базы вторсырья на сорок семь тонн. В графе «наименование груза» весовщик, с
        которым не провели беседу, написал: «батареи отопления».

  - id: sealed_envelope
    if: [since finale]
    title:
      en: The envelope marked "In the event"
      ru: Конверт «На случай»
    text:
      en: >-
        It has hung in a holder beside the console for as long as you have served, with five wax seals. You had
        supposed that it contained an address to the nation, or at least a map.

        There is one sheet. "1. Remain at the post. 2. Rations are behind the panel marked VENTILATION. 3. Do not
        use the periscope for the first two days. 4. Enquiries about relatives are not being accepted at present. 5.
        The Motherland thanks you." The name of the Motherland has been typed on a slip and pasted over an earlier
        one.

        At some point the envelope has been steamed open and closed again, because there is something else at the
        bottom: a boiled sweet, and a scrap of paper. "If you're reading this, there are still a few minutes. They
        always print these too early. Look again."
      ru: >-
        Сколько вы служите, он висит в кармашке у пульта, за пятью сургучными печатями. Вы полагали, что там
        обращение к народу или хотя бы карта.

        Там один лист. «1. Оставаться на посту. 2. Паёк находится за панелью с надписью „Вентиляция“. 3. Первые двое
        суток перископом не пользоваться. 4. Запросы о родственниках временно не принимаются. 5. Родина вас
        благодарит». Название Родины напечатано на полоске и наклеено поверх прежнего.

        Когда-то конверт вскрывали над паром и заклеили снова, потому что на дне есть кое-что ещё: леденец и клочок
        бумаги. «Если ты это читаешь, несколько минут ещё есть. Такое всегда вскрывают слишком рано. Посмотри ещё
        раз».
