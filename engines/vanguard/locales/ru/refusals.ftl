# One message for each `Reason` and each `DeckRule` of refusal.proto.

reason-UNSPECIFIED = Действие отклонено.
reason-INVALID_OPTIONS = Настройки матча заданы неверно.
reason-UNKNOWN_FORMAT = Такого формата нет.
reason-ILLEGAL_DECK = Колода не соответствует правилам.
reason-INVALID_QUERY = Запрос составлен неверно.
reason-EMPTY_INTENT = Действие не указано.
reason-NOT_A_PLAYER = Действовать могут только участники матча.
reason-MATCH_OVER = Матч окончен.
reason-NOT_PROMPTED = Сейчас от вас не требуется решения.
reason-STALE_PROMPT = Этот выбор уже не актуален.
reason-WRONG_ACTION = Сейчас такое действие невозможно.
reason-NOT_IN_HAND = Этой карты нет у вас в руке.
reason-NOT_YOUR_UNIT = Это не ваш юнит.
reason-WRONG_GRADE = Грейд этой карты не подходит к грейду вашего авангарда.
reason-INVALID_CIRCLE = Этот круг для этого не подходит.
reason-EMPTY_COLUMN = В этой колонке некого перемещать.
reason-NO_SUCH_ABILITY = У вас нет такой способности.
reason-WRONG_ZONE = Из этой зоны способность разыграть нельзя.
reason-CANNOT_PAY = Вы не можете заплатить цену полностью.
reason-FIRST_TURN = В первый ход матча атаковать нельзя.
reason-NOT_IN_FRONT_ROW = Этот юнит не в переднем ряду.
reason-UNIT_RESTED = Этот юнит повёрнут.
reason-RESTRAINT = Этот юнит обладает Скованностью.
reason-INVALID_TARGET = Эта цель недоступна для атакующего юнита.
reason-NO_BOOSTER = За атакующим нет поднятого юнита с Поддержкой.
reason-CANNOT_BE_BOOSTED = Этот юнит не может получать поддержку.
reason-CANNOT_INTERCEPT = Это не арьергард с Перехватом.
reason-UNDER_ATTACK = Атакованный юнит не может перехватывать.
reason-NOT_A_CANDIDATE = Эту карту нельзя выбрать, или она выбрана дважды.
reason-WRONG_COUNT = Выбрано неверное число карт.
reason-NO_CHANGE = Это уже так.
reason-NO_PAUSE_LEFT = Время на паузы закончилось.
reason-UNKNOWN_EMOTE = Такой эмоции нет.
reason-EMOTE_COOLDOWN = Подождите немного перед следующей эмоцией.
reason-UNKNOWN_LESSON = Такого урока нет.
reason-NOT_THIS_STEP = В уроке сейчас нужен другой ход.

## $subject and $other are quoted names or codes. $found is the number at fault, and $allowed one of the next three.

allowed-exactly = ровно { $min }
allowed-at-most = не больше { $max }
allowed-range = от { $min } до { $max }
out-of-bounds = Сейчас { $found }, а нужно { $allowed }.

deck-UNSPECIFIED = Колода нарушает правило.
deck-KNOWN_TRIAL_DECK = Стартовой колоды { $subject } не существует.
deck-KNOWN_PRINTING = Карты с кодом { $subject } не существует.
deck-LINES = В списке { $found } строк{ feminine-ending }, а можно { $allowed }.
deck-SIZE = В колоде { $found } { $found ->
    [one] карта
    [few] карты
   *[many] карт
}, а нужно { $allowed }.
deck-COPIES = В колоде { found-copies } карты { $subject } с учётом всех изданий, а можно { $allowed }.
deck-TRIGGERS = В колоде { found-triggers }, а нужно { $allowed }.
deck-HEALS = В колоде { found-triggers } лечения, а можно { $allowed }.
deck-SENTINELS = В колоде { $found } { $found ->
    [one] часовой
   *[other] часовых
}, а можно { $allowed }.
deck-GRADE_ZERO = В колоде нет карты 0-го грейда для первого авангарда.
deck-POOL = Карта { $subject } не входит в этот формат.
deck-BANNED = Карта { $subject } запрещена в этом формате.
deck-LIMITED = В колоде { found-copies } карты { $subject }, а в этом формате можно { $allowed }.
deck-NOT_TOGETHER = В этом формате карты { $subject } и { $other } нельзя класть в одну колоду.
feminine-ending = { $found ->
    [one] а
    [few] и
   *[many] {""}
}
found-copies = { $found } { $found ->
    [one] копия
    [few] копии
   *[many] копий
}
found-triggers = { $found } { $found ->
    [one] триггер
    [few] триггера
   *[many] триггеров
}

list-UNKNOWN_CARD = Карты { $subject } нет.
list-nearest = Ближе всего { $nearest }.
list-BAD_COUNT = В строке { $subject } нужно целое число копий, не больше 99.
list-WHICH_COUNT = В строке { $subject } несколько чисел. Добавьте заголовок со столбцами «Количество» и «Название».
list-NAME_AND_CODE_DIFFER = В строке { $subject } названы две разные карты.
list-DAMAGED_CODE = Код колоды неполон или набран с ошибкой.
list-NEWER_CODE = Этот сервер не читает коды колод такой версии.
list-FOREIGN_CODE = В коде колоды есть карты, которых нет на этом сервере.
list-TOO_MANY_FAULTS = Слишком много строк не удалось прочитать, поэтому остальные пропущены.
list-TOO_LARGE = Список больше 60 кБ.
list-NOT_TEXT = Файл не текстовый. Сохраните таблицу в формате CSV.
