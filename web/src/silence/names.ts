/** What the page calls the values of the game's enums. */

import { useLang } from "@/kit";
import {
  Act,
  Command,
  Confidence,
  Item,
  Mode,
  Neutralisation,
  Person,
  Place,
  Recommendation,
  SignalType,
  TaskKind,
  type Text,
  Tool,
} from "./schema";

export type Names<Value extends number> = Partial<Record<Value, readonly [en: string, ru: string]>>;

interface Words {
  name<Value extends number>(names: Names<Value>, value: Value): string;
  /** A text of the story. */
  told(text: Text | undefined): string;
}

export function useWords(): Words {
  const lang = useLang();
  return {
    name: (names, value) => names[value]?.[lang === "en" ? 0 : 1] ?? "",
    told: (text) => text?.[lang] ?? "",
  };
}

export function valuesOf<Value extends number>(names: Names<Value>): Value[] {
  return Object.keys(names).map((key) => Number(key) as Value);
}

export const PEOPLE: Names<Person> = {
  [Person.UNSPECIFIED]: ["The black phone", "Чёрный телефон"],
  [Person.SLUTSKY]: ["You", "Вы"],
  [Person.SEDYKH]: ["Colonel Sedykh", "Полковник Седых"],
  [Person.BELOVA]: ["Major Belova", "Майор Белова"],
  [Person.KHRAMOV]: ["Minister Khramov", "Министр Храмов"],
  [Person.LANSKOY]: ["Lieutenant Lanskoy", "Лейтенант Ланской"],
  [Person.MAYA]: ["Maya", "Майя"],
  [Person.ELENA]: ["Elena", "Елена"],
  [Person.LAUNDRY]: ["An outside line", "Городская линия"],
  [Person.ADRIAN]: ["Adrian", "Адриан"],
  [Person.RATNIKOV]: ["General Ratnikov", "Генерал Ратников"],
};

export const ACTS: Names<Act> = {
  [Act.PROLOGUE]: ["Prologue", "Пролог"],
  [Act.FIRST]: ["Act I", "Акт I"],
  [Act.SECOND]: ["Act II", "Акт II"],
  [Act.FINALE]: ["Finale", "Финал"],
  [Act.EPILOGUE]: ["Epilogue", "Эпилог"],
};

export const MODES: Names<Mode> = {
  [Mode.CHRONICLE]: ["Chronicle", "Хроника"],
  [Mode.PROTOCOL]: ["Protocol", "Протокол"],
  [Mode.REALITY]: ["Reality", "Реальность"],
};

export const MODE_BLURBS: Names<Mode> = {
  [Mode.CHRONICLE]: [
    "Longer alarms, hints, and half the stress.",
    "Тревоги длиннее, есть подсказки, стресса вдвое меньше.",
  ],
  [Mode.PROTOCOL]: ["The night as it was written.", "Ночь, какой она задумана."],
  [Mode.REALITY]: [
    "No pause, no hints, and eight minutes at the end.",
    "Без паузы и подсказок, на финал восемь минут.",
  ],
};

export const TYPES: Names<SignalType> = {
  [SignalType.LAUNCH]: ["Launch", "Пуск"],
  [SignalType.EXPLOSION]: ["Explosion", "Взрыв"],
  [SignalType.GLINT]: ["Glint", "Блик"],
  [SignalType.METEOR]: ["Meteor", "Метеор"],
  [SignalType.DRONE]: ["Drone", "Дрон"],
  [SignalType.MALFUNCTION]: ["Malfunction", "Сбой"],
  [SignalType.TRAINING]: ["Practice launch", "Учебный пуск"],
  [SignalType.UNKNOWN]: ["Unknown", "Неизвестно"],
};

export const CONFIDENCES: Names<Confidence> = {
  [Confidence.LOW]: ["Low", "Низкая"],
  [Confidence.MEDIUM]: ["Medium", "Средняя"],
  [Confidence.HIGH]: ["High", "Высокая"],
};

export const RECOMMENDATIONS: Names<Recommendation> = {
  [Recommendation.OBSERVE]: ["Observe", "Наблюдать"],
  [Recommendation.RAISE_READINESS]: ["Raise readiness", "Поднять готовность"],
  [Recommendation.STRIKE]: ["Strike back", "Ответный удар"],
  [Recommendation.REQUEST_CONFIRMATION]: ["Request confirmation", "Запросить подтверждение"],
};

export const TOOLS: Names<Tool> = {
  [Tool.PAN]: ["Pan", "Панорама"],
  [Tool.ZOOM]: ["Zoom", "Зум"],
  [Tool.CONTRAST]: ["Contrast", "Контраст"],
  [Tool.FRAME_STEP]: ["Frames", "Кадры"],
  [Tool.SUN_ANGLE]: ["Sun angle", "Угол солнца"],
  [Tool.GRID]: ["Grid", "Сетка"],
  [Tool.PALETTE]: ["Palette", "Палитра"],
  [Tool.SCALE]: ["Scale", "Шкала"],
  [Tool.HEAT_CURVE]: ["Heat curve", "График нагрева"],
  [Tool.THERMAL_ZOOM]: ["IR zoom", "ИК-зум"],
  [Tool.MAP]: ["Map", "Карта"],
  [Tool.VELOCITY]: ["Speed", "Скорость"],
  [Tool.ALTITUDE]: ["Altitude", "Высота"],
  [Tool.CROSS_SECTION]: ["Size", "ЭПР"],
  [Tool.TIME_TO_TARGET]: ["To target", "До цели"],
  [Tool.TELEMETRY]: ["Telemetry", "Телеметрия"],
  [Tool.SEISMOGRAPH]: ["Seismograph", "Сейсмограф"],
  [Tool.RADIO]: ["Radio", "Радио"],
  [Tool.TELETYPE]: ["Teletype", "Телетайп"],
  [Tool.ARCHIVE]: ["Archive", "Архив"],
  [Tool.PERISCOPE]: ["Periscope", "Перископ"],
};

export const ITEMS: Names<Item> = {
  [Item.GHOST_FRAMES]: ["The repeated frames", "Повторяющиеся кадры"],
  [Item.TAPE]: ["The tape of 1969", "Плёнка 1969 года"],
  [Item.CONTOUR_FILE]: ["The Contour-13 file", "Папка «Контур-13»"],
  [Item.SECOND_KEY]: ["Lanskoy's key", "Ключ Ланского"],
  [Item.MISSILE_SERIAL]: ["The missile's number", "Номер ракеты"],
  [Item.INTERCEPT_CODE]: ["The intercept code", "Код перехвата"],
  [Item.RECORDING]: ["The cassette", "Кассета"],
  [Item.MASTER_KEY]: ["The master key", "Мастер-ключ"],
};

export const PLACES: Names<Place> = {
  [Place.SAFE]: ["Open the safe", "Открыть сейф"],
  [Place.SERVER_ROOM]: ["Search the server room", "Осмотреть серверную"],
};

export const NEUTRALISATIONS: Names<Neutralisation> = {
  [Neutralisation.ARREST]: ["Ask Belova to arrest him", "Просить Белову об аресте"],
  [Neutralisation.SURRENDER]: ["Ask him to give up his key", "Просить его отдать ключ"],
  [Neutralisation.SEIZURE]: ["Have Lanskoy take his key", "Велеть Ланскому отнять ключ"],
  [Neutralisation.JAM]: ["Jam his socket", "Заклинить его гнездо"],
};

export const TASKS: Names<TaskKind> = {
  [TaskKind.INSPECT]: ["Looking", "Смотрю"],
  [TaskKind.REPORT]: ["Reporting to the Centre", "Докладываю в Центр"],
  [TaskKind.SEARCH]: ["Searching", "Ищу"],
  [TaskKind.HIDE]: ["Hiding it", "Прячу"],
  [TaskKind.REPAIR_CODE]: ["Taking down the code", "Записываю код"],
  [TaskKind.WRONG_CODE]: [
    "Wrong code: the keypad is locked",
    "Неверный код: клавиатура заблокирована",
  ],
  [TaskKind.NEUTRALISE]: ["Dealing with the master key", "Занимаюсь мастер-ключом"],
  [TaskKind.REFUSE]: ["Stating the refusal", "Заявляю отказ"],
  [TaskKind.BREAK_GLASS]: ["Breaking the console", "Ломаю пульт"],
};

export const COMMANDS: Names<Command> = {
  [Command.ANSWER]: ["Answer", "Ответить"],
  [Command.IGNORE]: ["Ignore", "Не отвечать"],
  [Command.ANSWER_BLACK]: ["Lift the receiver", "Снять трубку"],
  [Command.IGNORE_BLACK]: ["Let it ring", "Пусть звонит"],
  [Command.HOLD_ON]: ["Hold", "Удержание"],
  [Command.HOLD_OFF]: ["Back to the call", "Вернуться к разговору"],
  [Command.RECORD]: ["Record", "Записать"],
  [Command.HANG_UP]: ["Hang up", "Положить трубку"],
  [Command.ASK_TO_MOVE]: ["Ask him to move", "Попросить отойти"],
  [Command.OPEN_COVER]: ["Open the cover", "Открыть крышку"],
  [Command.INSERT_KEYS]: ["Insert the keys", "Вставить ключи"],
  [Command.TURN_KEY]: ["Turn a key", "Повернуть ключ"],
  [Command.CONFIRM_TARGET]: ["Confirm the target", "Подтвердить цель"],
  [Command.BUTTON_DOWN]: ["Launch", "Пуск"],
  [Command.CANCEL]: ["Cancel", "Отмена"],
  [Command.BORROW_KEY]: ["Ask for the master key", "Попросить мастер-ключ"],
  [Command.DESTROY_KEY]: ["Destroy the master key", "Сломать мастер-ключ"],
  [Command.REFUSE]: ["Refuse the order", "Отказаться от приказа"],
  [Command.LOCK_OUT]: ["Turn the keys backwards", "Повернуть ключи назад"],
  [Command.BREAK_GLASS]: ["Break the console", "Разбить пульт"],
  [Command.SEND_CODE]: ["Send the intercept code", "Отправить код перехвата"],
  [Command.SILENCE_PRESS]: ["Hold the silence", "Держать тишину"],
  [Command.DRINK_WATER]: ["Water", "Вода"],
  [Command.LOOK_AT_DRAWING]: ["Maya's drawing", "Рисунок Майи"],
  [Command.TALK_TO_LANSKOY]: ["A word with Lanskoy", "Пару слов с Ланским"],
  [Command.SIREN_OFF]: ["Siren off", "Выключить сирену"],
  [Command.BREATHE_IN]: ["Hold a breath", "Задержать вдох"],
  [Command.WAIT]: ["Wait", "Ждать"],
  [Command.PAUSE]: ["Pause", "Пауза"],
  [Command.RESUME]: ["Return to the post", "Вернуться на пост"],
  [Command.SUSPEND]: ["Menu", "Меню"],
  [Command.END_PRACTICE]: ["End the practice", "Закончить тренировку"],
};
