import { explainReasons } from "@/kit";

explainReasons({
  TOURNAMENT_NOT_FOUND: { en: "There is no such event.", ru: "Такого турнира нет." },
  REGISTRATION_CLOSED: { en: "The event takes no more entries.", ru: "Регистрация закрыта." },
  TOURNAMENT_FULL: { en: "The event is full.", ru: "В турнире нет свободных мест." },
  ALREADY_ENTERED: { en: "That player has entered already.", ru: "Этот игрок уже участвует." },
  SQUAD_INCOMPLETE: {
    en: "Every member of the squad must enter first.",
    ru: "Сначала должны записаться все игроки отряда.",
  },
  CHECK_IN_NOT_OPEN: {
    en: "The check-in has not opened.",
    ru: "Подтверждение участия ещё не открыто.",
  },
  DISQUALIFIED: { en: "You have been disqualified.", ru: "Вы дисквалифицированы." },
  ALREADY_DECIDED: {
    en: "The result is in. Call a judge to change it.",
    ru: "Результат уже записан. Чтобы изменить его, позовите судью.",
  },
  JUDGE_CALLED: {
    en: "A judge has been called to your table.",
    ru: "Судью к вашему столу уже позвали.",
  },
  WRONG_ROUND: {
    en: "The event has moved on to another round.",
    ru: "Турнир уже перешёл к другому раунду.",
  },
  ROUND_BEGUN: {
    en: "It is too late for that: the round has begun.",
    ru: "Поздно: раунд уже начался.",
  },
  ROUND_NOT_OVER: {
    en: "Some tables have no result yet.",
    ru: "Не за всеми столами есть результат.",
  },
  NO_SUCH_ROUND: {
    en: "There is no round to play: too few players have checked in, or the last has been played.",
    ru: "Играть нечего: слишком мало игроков подтвердили участие, или последний раунд уже сыгран.",
  },
  NOT_STAFF: {
    en: "Your part in this event does not allow that.",
    ru: "Ваша роль в этом турнире этого не позволяет.",
  },
  OWN_TABLE: {
    en: "A judge cannot rule on their own table.",
    ru: "Судья не может судить свой стол.",
  },
  PAUSED: { en: "Resume the clock first.", ru: "Сначала снимите паузу." },
  TABLE_CLOSED: { en: "That table's games are over.", ru: "Игры за этим столом закончены." },
  SETTINGS_FIXED: {
    en: "The kind, format, pool and promotion are fixed once anyone has entered, and the start once the event has begun.",
    ru: "Вид, формат, пул и акцию нельзя менять после первой записи, а время начала — после старта.",
  },
});
