schema: 1

storylets:
  - id: remembrance
    cue: {synergy: REMEMBRANCE}
    order: 15
    teaches: {source: HEART}
    title: {en: "Under the Dust Sheet", ru: "Под чехлом"}
    lines:
      - en: "The echo comes back with something in its mouth, and the veil settles over it. By the folds he can tell it is a shape he once nearly took. He does not lift the cloth."
        ru: "Эхо возвращается с чем-то в зубах, и сверху опускается покров. По складкам видно: это облик, который он когда-то чуть не принял. Ткань он не поднимает."

  - id: nova
    cue: {synergy: NOVA}
    order: 15
    teaches: {source: STORM}
    title: {en: "A Small Green Sun", ru: "Зелёное солнышко"}
    lines:
      - en: "The spark chases its own tail until it has nowhere to go but outward. For one second everything on the road has seven shadows, and the Shadow is delighted with the company."
        ru: "Искра гоняется за своим хвостом, пока ей не остаётся только вспыхнуть. На секунду у всего на дороге по семь теней, и Тень в восторге от общества."

  - id: riftblade
    cue: {synergy: RIFTBLADE}
    order: 15
    teaches: {path: WIND}
    title: {en: "The Edge of a Gap", ru: "Остриё пустоты"}
    lines:
      - who: raven
        en: "Turn a crack inside out and it is a knife. I wish I did not know that. I shall certainly use it."
        ru: "Выверни трещину наизнанку — получится нож. Лучше бы я этого не знал. Непременно воспользуюсь."

  - id: edgeway
    cue: {synergy: EDGEWAY}
    order: 15
    teaches: {path: ROOT}
    title: {en: "What a Road Is", ru: "Что такое дорога"}
    lines:
      - en: "The blade lies along the road and fits it exactly. Of course it does: a road is a cut that has healed into a direction."
        ru: "Лезвие ложится вдоль дороги и совпадает с ней в точности. Ещё бы: дорога и есть разрез, который зажил и стал направлением."

  - id: umbra
    cue: {synergy: UMBRA}
    order: 15
    learns: [shadow_has_sleeves]
    title: {en: "A Coat for Two", ru: "Пальто на двоих"}
    lines:
      - who: shadow
        en: "Oh. It has sleeves. I have never been anywhere in particular before. Leave it on a moment longer, would you?"
        ru: "Ой. У него есть рукава. Я ещё никогда не бывала где-то конкретно. Не снимай ещё минутку, ладно?"

  - id: revelation
    cue: {synergy: REVELATION}
    order: 15
    teaches: {intent: MEND}
    title: {en: "One Word More", ru: "На слово больше"}
    lines:
      - en: "He calls a question into the valley. The echo repeats it faithfully, and then, after some hesitation, adds the word that he had left out."
        ru: "Он бросает в долину вопрос. Эхо честно его повторяет, а потом, помявшись, добавляет слово, которое он утаил."

  - id: mercy
    cue: {synergy: MERCY}
    order: 15
    teaches: {intent: CALL}
    title: {en: "The Heavier Hand", ru: "Тяжёлая рука"}
    lines:
      - who: world
        en: "I had braced for the gentle ones to be weak. It takes more strength to set a bone than to break it. Go on; I shall hold still."
        ru: "Я-то думал, бережное бывает слабым. А вправить кость труднее, чем сломать. Продолжай, я не шевелюсь."

  - id: bedrock
    cue: {synergy: BEDROCK}
    order: 15
    title: {en: "The First Line", ru: "Первая строка"}
    lines:
      - en: "The root follows the stone down to the oldest spell of all, the one that the rest stand on. It is very short. It says: let this stay."
        ru: "Корень спускается по камню к самому старому заклинанию, на котором стоят остальные. Оно совсем короткое: «пусть это останется»."

  - id: tempest
    cue: {synergy: TEMPEST}
    order: 15
    teaches: {path: MIRROR}
    title: {en: "Order of March", ru: "Походный порядок"}
    lines:
      - who: nature
        en: "Everyone takes my storms for tantrums. You are the first to fly in the middle of one and notice that every drop knows its place."
        ru: "Все принимают мои бури за истерику. Ты первый пролетел посередине и заметил, что каждая капля знает своё место."

  - id: answer
    cue: {synergy: ANSWER}
    order: 15
    title: {en: "The Other Side of the Glass", ru: "По ту сторону стекла"}
    lines:
      - en: "He calls into the mirror, and the bird in it keeps its beak shut. It hears him out. Then it says what he would have said, had he been less afraid."
        ru: "Он зовёт в зеркало, а птица там не раскрывает клюва. Она дослушивает. И говорит то, что сказал бы он сам, если бы меньше боялся."
