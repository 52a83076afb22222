/** The words for the rules' own names. */

import { type Localized, useLang } from "@/kit";
import {
  Boundary,
  Cause,
  Compensation,
  Discovery,
  Ending,
  Fault,
  Invariant,
  Lexeme,
  Method,
  Protocol,
  RavenForm,
  Recovery,
  Row,
  Ruling,
  Stat,
} from "./schema";

/** Words for every value of an enum, by its number. */
function named<Values extends Record<number, string>>(
  values: Values,
  words: Record<Exclude<keyof Values & string, "UNSPECIFIED">, Localized>,
): (value: number) => Localized | undefined {
  return (value) => words[values[value] as keyof typeof words];
}

const GLOSSARY = {
  row: named(Row, {
    SOURCE: { en: "Source", ru: "Источник" },
    INTENT: { en: "Intent", ru: "Намерение" },
    PATH: { en: "Path", ru: "Путь" },
    VOICE: { en: "Voice", ru: "Голос" },
    SEAL: { en: "Seal", ru: "Печать" },
    FORM: { en: "Form", ru: "Форма" },
  }),
  stat: named(Stat, {
    FORCE: { en: "Force", ru: "Сила" },
    COHERENCE: { en: "Coherence", ru: "Связность" },
    RESONANCE: { en: "Resonance", ru: "Резонанс" },
  }),
  statLetter: named(Stat, {
    FORCE: { en: "F", ru: "Сил" },
    COHERENCE: { en: "C", ru: "Свз" },
    RESONANCE: { en: "R", ru: "Рез" },
  }),
  boundary: named(Boundary, {
    SHADOW: { en: "Shadow", ru: "Тень" },
    NATURE: { en: "Nature", ru: "Природа" },
    WORLD: { en: "World", ru: "Мир" },
    WIZARD: { en: "Wizard", ru: "Волшебник" },
  }),
  invariant: named(Invariant, {
    BALANCE: { en: "Balance", ru: "Баланс" },
    PREFIX: { en: "Prefix", ru: "Префикс" },
    MEMORY: { en: "Memory", ru: "Память" },
    IDENTITY: { en: "Identity", ru: "Тождество" },
  }),
  lexemeHint: named(Lexeme, {
    SUPER: { en: "+2 force, for a price of 1.", ru: "+2 силы за цену 1." },
    META: {
      en: "The synergy counts once more, for a price of 1.",
      ru: "Синергия учитывается ещё раз за цену 1.",
    },
    BETA: { en: "Swaps coherence and resonance.", ru: "Меняет местами связность и резонанс." },
    SHMATA: { en: "Swaps force and coherence.", ru: "Меняет местами силу и связность." },
    MATA: {
      en: "Chains two phrases against doubled needs: the first Intent and the second Source must share an axis. Two layers, half the strain.",
      ru: "Цепь из двух фраз против двойных требований: у первого Намерения и второго Источника должна быть одна ось. Два слоя, половина натиска.",
    },
    QUASI: {
      en: "The last spell's Seal answers for the invariant.",
      ru: "За инвариант отвечает Печать прошлого заклинания.",
    },
    ULTRA: {
      en: "Two layers and double the strain, for a price of 1.",
      ru: "Два слоя и двойной натиск за цену 1.",
    },
    NANO: { en: "Half the strain, −1 force.", ru: "Половина натиска, −1 силы." },
    PENNO: { en: "The price may be 1 higher.", ru: "Допустимая цена выше на 1." },
  }),
  fault: named(Fault, {
    TYPE_BREAK: { en: "Type break: cannot combine", ru: "Разрыв типа: не сочетаются" },
    TICK_LEAK: { en: "Tick leak: the price is too high", ru: "Утечка тика: цена слишком высока" },
    FALSE_STEP: { en: "False step: does not pass", ru: "Ложный шаг: не проходит" },
    LOST_LINK: { en: "Lost link: loses the invariant", ru: "Потеря связи: теряет инвариант" },
    LOOPED_ECHO: { en: "Looped echo: has no effect", ru: "Зацикленное эхо: не даёт эффекта" },
    DEFICIT: { en: "Short of the needs by 2 or more", ru: "До требований не хватает 2 и более" },
    NO_SYNERGY: { en: "No synergy", ru: "Нет синергии" },
  }),
  ruling: named(Ruling, {
    APPEND: { en: "APPEND: it holds together", ru: "APPEND: устойчиво" },
    APPEND_WITH_COST: {
      en: "APPEND WITH COST: it holds, on credit",
      ru: "APPEND WITH COST: устоит, но в долг",
    },
    HOLD: { en: "HOLD: it falls apart", ru: "HOLD: рассыпается" },
    INTERFACE_NATURE: {
      en: "Sound, but Nature will not let it pass",
      ru: "Верно, но Природа его не пропустит",
    },
  }),
  answer: named(Compensation, {
    REGENERATION: { en: "✚ Regeneration", ru: "✚ Регенерация" },
    BARRIER: { en: "⬡ Barrier", ru: "⬡ Барьер" },
    REDISTRIBUTION: { en: "⇌ Redistribution", ru: "⇌ Перераспределение" },
    SCAR: { en: "✕ Scar", ru: "✕ Шрам" },
    OVERLOAD: { en: "⌁ Overload", ru: "⌁ Перегрузка" },
    BALANCE: { en: "⚖\uFE0E Balance", ru: "⚖\uFE0E Баланс" },
  }),
  method: named(Method, {
    THROW: { en: "Throw", ru: "Бросок" },
    ANCHOR: { en: "Anchor", ru: "Якорь" },
    RIFT: { en: "Rift", ru: "Разлом" },
  }),
  methodHint: named(Method, {
    THROW: {
      en: "Take the four dice as they fall, then choose a plane.",
      ru: "Принять четыре кости как выпадут и выбрать плоскость.",
    },
    ANCHOR: {
      en: "Even out each pair of dice. A deed of Heart.",
      ru: "Выровнять каждую пару костей. Поступок Сердца.",
    },
    RIFT: {
      en: "The blow gathers on two axes, and you choose blind. A deed of Courage.",
      ru: "Удар собирается на двух осях, а выбор делается вслепую. Поступок Смелости.",
    },
  }),
  recovery: named(Recovery, {
    ANCHOR: { en: "Anchor", ru: "Якорь" },
    REWIND: { en: "Rewind", ru: "Откат" },
    SHADOW: { en: "Shadow", ru: "Тень" },
  }),
  protocol: named(Protocol, {
    FORECAST: { en: "Forecast", ru: "Прогноз" },
    HORIZON: { en: "Horizon", ru: "Горизонт" },
    REFRACTION: { en: "Refraction", ru: "Преломление" },
    PIVOT: { en: "Pivot", ru: "Поворот" },
    KEEPSAKE: { en: "Keepsake", ru: "Памятка" },
    RELIEF: { en: "Relief", ru: "Разгрузка" },
  }),
  protocolHint: named(Protocol, {
    FORECAST: { en: "Shows the World's next answer.", ru: "Показывает следующий ответ Мира." },
    HORIZON: {
      en: "Shows the rank at which Nature interrupts.",
      ru: "Показывает ранг, на котором перебьёт Природа.",
    },
    REFRACTION: {
      en: "Shows axis Y of a rift before you choose.",
      ru: "Показывает ось Y разлома до выбора.",
    },
    PIVOT: { en: "Swaps two revealed axes.", ru: "Меняет местами две открытые оси." },
    KEEPSAKE: { en: "Offers your last Source again.", ru: "Снова предлагает прошлый Источник." },
    RELIEF: { en: "Lets initiative remove load.", ru: "Позволяет инициативе снять нагрузку." },
  }),
  ending: named(Ending, {
    RETURN_HOME: { en: "Return home", ru: "Вернуться домой" },
    KEEPER: { en: "Keeper", ru: "Хранитель" },
    LIBERATOR: { en: "Liberator", ru: "Освободитель" },
    RAVEN_RETURNED: { en: "The Raven returned to Shadow", ru: "Ворон вернулся в Тень" },
    WORLD_BROKEN: { en: "The World is broken", ru: "Мир сломан" },
    NEW_GAME: { en: "This run was set aside", ru: "Этот путь оставлен" },
  }),
  ravenForm: named(RavenForm, {
    CURSED_WALKER: { en: "Cursed walker", ru: "Заклятый путник" },
    WORLD_MAGUS: { en: "World magus", ru: "Маг Мира" },
  }),
  discovery: named(Discovery, {
    REGENERATION: { en: "Regeneration", ru: "Регенерация" },
    BARRIER: { en: "Barrier", ru: "Барьер" },
    REDISTRIBUTION: { en: "Redistribution", ru: "Перераспределение" },
    SCAR: { en: "Scar", ru: "Шрам" },
    OVERLOAD: { en: "Overload", ru: "Перегрузка" },
    BALANCE: { en: "Balance", ru: "Баланс" },
    THROW: { en: "Throw", ru: "Бросок" },
    ANCHOR: { en: "Anchor", ru: "Якорь" },
    RIFT: { en: "Rift", ru: "Разлом" },
    SYNERGY: { en: "First synergy", ru: "Первая синергия" },
    PRICE: { en: "First price", ru: "Первая цена" },
    SHIELD_BROKEN: { en: "Broken shield", ru: "Пробитый щит" },
    CRISIS: { en: "Crisis survived", ru: "Пережитый кризис" },
    RETURN_HOME: { en: "Homecoming", ru: "Возвращение" },
    KEEPER: { en: "Keeper", ru: "Хранитель" },
    LIBERATOR: { en: "Liberator", ru: "Освободитель" },
  }),
  cause: named(Cause, {
    CHOICE: { en: "your choice", ru: "ваш выбор" },
    LAW: { en: "by the law", ru: "по закону" },
    STRAIN: { en: "strained by the spell", ru: "от натиска заклинания" },
    EXHAUSTION: { en: "load too high, or no reserve", ru: "нагрузка велика или нет резерва" },
    CUTOFF: { en: "the cutoff", ru: "предел цикла" },
    HOLD_LIMIT: { en: "too many HOLDs", ru: "слишком много HOLD" },
    STRIKE: { en: "Nature's strike", ru: "удар Природы" },
    IMBALANCE: { en: "the lives drifted apart", ru: "жизни разошлись" },
    MILESTONE: { en: "a milestone", ru: "рубеж" },
  }),
};

/** Such as `name("row", Row.SEAL)`. An unspecified value has an empty name. */
export function useName(): (kind: keyof typeof GLOSSARY, value: number) => string {
  const lang = useLang();
  return (kind, value) => GLOSSARY[kind](value)?.[lang] ?? "";
}
