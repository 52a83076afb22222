import { Skill, Trigger } from "@/gen/croupier/vanguard/v1/card_pb";
import { defineMessages } from "@/kit";

export const useCardText = defineMessages({
  en: {
    grade: "Grade",
    power: "Power",
    shield: "Shield",
    critical: "Critical",
    sentinel: "Sentinel",
    faceDown: "A face-down card",
    skills: {
      [Skill.UNSPECIFIED]: "",
      [Skill.BOOST]: "Boost",
      [Skill.INTERCEPT]: "Intercept",
      [Skill.TWIN_DRIVE]: "Twin Drive",
    },
    triggers: {
      [Trigger.UNSPECIFIED]: "",
      [Trigger.CRITICAL]: "Critical trigger",
      [Trigger.DRAW]: "Draw trigger",
      [Trigger.STAND]: "Stand trigger",
      [Trigger.HEAL]: "Heal trigger",
    },
  },
  ru: {
    grade: "Грейд",
    power: "Сила",
    shield: "Щит",
    critical: "Крит",
    sentinel: "Часовой",
    faceDown: "Карта рубашкой вверх",
    skills: {
      [Skill.UNSPECIFIED]: "",
      [Skill.BOOST]: "Поддержка",
      [Skill.INTERCEPT]: "Перехват",
      [Skill.TWIN_DRIVE]: "Двойной драйв",
    },
    triggers: {
      [Trigger.UNSPECIFIED]: "",
      [Trigger.CRITICAL]: "Триггер крита",
      [Trigger.DRAW]: "Триггер добора",
      [Trigger.STAND]: "Триггер подъёма",
      [Trigger.HEAL]: "Триггер лечения",
    },
  },
});
