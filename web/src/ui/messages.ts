import { defineMessages } from "@/kit";

/** Words that many pages need. */
export const useCommonText = defineMessages({
  en: {
    anonymous: "Anonymous",
    cancel: "Cancel",
    close: "Close",
    save: "Save",
    loading: "Loading…",
    retry: "Try again",
    more: "Show more",
    reconnecting: "Connection lost. Reconnecting…",
    takenOver: "This match is now open in another window.",
    playHere: "Play here",
  },
  ru: {
    anonymous: "Аноним",
    cancel: "Отмена",
    close: "Закрыть",
    save: "Сохранить",
    loading: "Загрузка…",
    retry: "Повторить",
    more: "Показать ещё",
    reconnecting: "Связь потеряна. Переподключаемся…",
    takenOver: "Этот матч открыт в другом окне.",
    playHere: "Играть здесь",
  },
});
