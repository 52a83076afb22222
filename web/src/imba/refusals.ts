import type { Localized } from "@/kit";

/** The refusals that the page lets a player run into. */
export const REFUSALS: Record<string, Localized> = {
  INCOMPLETE_PHRASE: {
    en: "Choose a card in every row first.",
    ru: "Сначала выберите карточку в каждом ряду.",
  },
  NO_PLANE: { en: "Choose a plane first.", ru: "Сначала выберите плоскость." },
  PLANE_LOCKED: {
    en: "A rift's plane cannot be changed.",
    ru: "Плоскость разлома изменить нельзя.",
  },
  STALE_RELIC: {
    en: "The run has moved on. Look again.",
    ru: "История уже ушла вперёд. Посмотрите ещё раз.",
  },
  TEMPLATES_FULL: {
    en: "Every slot is taken. Replace a template.",
    ru: "Все ячейки заняты. Замените один из шаблонов.",
  },
  TOO_MANY_PROTOCOLS: {
    en: "Take another Protocol off first.",
    ru: "Сначала снимите другой Протокол.",
  },
  WRONG_PHASE: { en: "That move is no longer open.", ru: "Этот ход уже недоступен." },
};
