schema: 1

# Scores are [force, coherence, resonance]. A term's place in its row is its column, which the rules
# and saved templates depend on: reword and rescore freely, but keep the order.
terms:
  source:
    - id: WILL
      scores: [2, 1, 0]
      name: {en: Will, ru: Воля}
      phrase: {en: "Gather your will", ru: "Собери волю"}
    - id: SHADOW
      scores: [1, 2, 1]
      name: {en: Shadow, ru: Тень}
      phrase: {en: "Borrow from the Shadow", ru: "Займи у Тени"}
    - id: MEMORY
      scores: [0, 2, 2]
      name: {en: Memory, ru: Память}
      phrase: {en: "Stir an old memory", ru: "Тронь давнюю память"}
    - id: SPARK
      scores: [3, 0, 1]
      name: {en: Spark, ru: Искра}
      phrase: {en: "Strike a spark", ru: "Высеки искру"}
    - id: HEART
      scores: [0, 1, 3]
      name: {en: Heart, ru: Сердце}
      phrase: {en: "Listen to the heart", ru: "Прислушайся к сердцу"}
    - id: STONE
      scores: [1, 3, 0]
      name: {en: Stone, ru: Камень}
      phrase: {en: "Lean on the stone", ru: "Обопрись о камень"}
    - id: STORM
      scores: [3, 0, 2]
      price: 1
      name: {en: Storm, ru: Буря}
      phrase: {en: "Wake the storm", ru: "Разбуди бурю"}
    - id: NAME
      scores: [1, 2, 2]
      price: 1
      name: {en: Name, ru: Имя}
      phrase: {en: "Stake your name", ru: "Поручись именем"}
  intent:
    - id: RELEASE
      scores: [2, 0, 1]
      name: {en: Release, ru: Отпустить}
      phrase: {en: "loose what is held", ru: "отпусти удержанное"}
    - id: REVEAL
      scores: [1, 2, 0]
      name: {en: Reveal, ru: Явить}
      phrase: {en: "bring the hidden to light", ru: "выведи скрытое на свет"}
    - id: BIND
      scores: [1, 2, 1]
      name: {en: Bind, ru: Связать}
      phrase: {en: "tie the loose ends", ru: "свяжи концы"}
    - id: INVERT
      scores: [2, 1, 1]
      name: {en: Invert, ru: Обратить}
      phrase: {en: "turn the weight over", ru: "переверни тяжесть"}
    - id: ASCEND
      scores: [3, 1, 0]
      price: 1
      name: {en: Ascend, ru: Вознести}
      phrase: {en: "climb past the top", ru: "взойди выше вершины"}
    - id: MEND
      scores: [0, 2, 2]
      name: {en: Mend, ru: Исцелить}
      phrase: {en: "close the crack", ru: "затяни трещину"}
    - id: CALL
      scores: [1, 0, 3]
      name: {en: Call, ru: Позвать}
      phrase: {en: "hail the far-off", ru: "окликни далёкое"}
    - id: WARD
      scores: [0, 3, 1]
      name: {en: Ward, ru: Оградить}
      phrase: {en: "shelter the frail", ru: "укрой хрупкое"}
  path:
    - id: ROAD
      scores: [1, 1, 2]
      name: {en: Road, ru: Дорога}
      phrase: {en: "keep to the road", ru: "держись дороги"}
    - id: ECHO
      scores: [2, 1, 0]
      name: {en: Echo, ru: Эхо}
      phrase: {en: "follow the echo", ru: "ступай за эхом"}
    - id: RIFT
      scores: [3, 0, 1]
      name: {en: Rift, ru: Разлом}
      phrase: {en: "cut through the rift", ru: "срежь через разлом"}
    - id: ORBIT
      scores: [0, 2, 2]
      name: {en: Orbit, ru: Орбита}
      phrase: {en: "go the long way round", ru: "обойди по кругу"}
    - id: ROOT
      scores: [1, 3, 0]
      name: {en: Root, ru: Корень}
      phrase: {en: "sink along the root", ru: "спустись по корню"}
    - id: WIND
      scores: [2, 0, 2]
      name: {en: Wind, ru: Ветер}
      phrase: {en: "ride the wind", ru: "оседлай ветер"}
    - id: MIRROR
      scores: [0, 1, 3]
      name: {en: Mirror, ru: Зеркало}
      phrase: {en: "slip behind the mirror", ru: "скользни за зеркало"}
    - id: BRIDGE
      scores: [2, 2, 1]
      price: 1
      name: {en: Bridge, ru: Мост}
      phrase: {en: "throw a bridge across", ru: "перекинь мост"}
  voice:
    - id: ECHO
      scores: [1, 0, 0]
      name: {en: Echo, ru: Эхо}
      phrase: {en: "say it twice", ru: "скажи дважды"}
    - id: WHISPER
      scores: [0, 1, 1]
      name: {en: Whisper, ru: Шёпот}
      phrase: {en: "say it in a whisper", ru: "скажи шёпотом"}
    - id: SHOUT
      scores: [2, 0, 0]
      name: {en: Shout, ru: Крик}
      phrase: {en: "shout it out", ru: "выкрикни"}
    - id: SONG
      scores: [0, 0, 2]
      name: {en: Song, ru: Песня}
      phrase: {en: "sing it through", ru: "пропой до конца"}
    - id: OATH
      scores: [0, 2, 0]
      name: {en: Oath, ru: Клятва}
      phrase: {en: "swear to it", ru: "поклянись"}
    - id: CAW
      scores: [1, 0, 1]
      name: {en: Caw, ru: Грай}
      phrase: {en: "caw it your own way", ru: "прокаркай по-своему"}
    - id: HUSH
      scores: [1, 1, 0]
      name: {en: Hush, ru: Тишь}
      phrase: {en: "leave it unsaid", ru: "промолчи"}
    - id: CHORUS
      scores: [1, 1, 1]
      price: 1
      name: {en: Chorus, ru: Хор}
      phrase: {en: "raise every voice", ru: "подними все голоса"}
  seal:
    - id: CITY
      scores: [0, 2, 0]
      name: {en: City, ru: Город}
      phrase: {en: "wall it like a city", ru: "обнеси стеной, как город"}
    - id: FEATHER
      scores: [1, 0, 1]
      name: {en: Feather, ru: Перо}
      phrase: {en: "sign it with a feather", ru: "подпиши пером"}
    - id: RING
      scores: [0, 1, 1]
      name: {en: Ring, ru: Кольцо}
      phrase: {en: "close it in a ring", ru: "замкни кольцом"}
    - id: FLAME
      scores: [2, 0, 0]
      name: {en: Flame, ru: Пламя}
      phrase: {en: "fire it in the flame", ru: "обожги пламенем"}
    - id: HOME
      scores: [0, 0, 2]
      name: {en: Home, ru: Дом}
      phrase: {en: "give it a home", ru: "дай ему дом"}
    - id: KEY
      scores: [1, 1, 0]
      name: {en: Key, ru: Ключ}
      phrase: {en: "turn the key on it", ru: "запри на ключ"}
    - id: THREAD
      scores: [0, 1, 1]
      name: {en: Thread, ru: Нить}
      phrase: {en: "stitch it with thread", ru: "прошей нитью"}
    - id: CROWN
      scores: [1, 1, 1]
      price: 1
      name: {en: Crown, ru: Венец}
      phrase: {en: "set a crown on it", ru: "увенчай"}
  form:
    - id: BLADE
      scores: [2, 0, 1]
      name: {en: Blade, ru: Лезвие}
      phrase: {en: "and let it be a blade", ru: "и да будет оно лезвием"}
    - id: VEIL
      scores: [0, 2, 1]
      name: {en: Veil, ru: Покров}
      phrase: {en: "and let it be a veil", ru: "и да будет оно покровом"}
    - id: PRISM
      scores: [1, 1, 2]
      name: {en: Prism, ru: Призма}
      phrase: {en: "and let it be a prism", ru: "и да будет оно призмой"}

# Each needs some Form, and only the first that matches counts.
synergies:
  - id: REMEMBRANCE
    terms: {source: MEMORY, path: ECHO, form: VEIL}
    bonus: [0, 2, 2]
    name: {en: Remembrance, ru: Поминание}
  - id: NOVA
    terms: {source: SPARK, path: ORBIT, form: PRISM}
    bonus: [2, 0, 2]
    name: {en: Nova, ru: Нова}
  - id: RIFTBLADE
    terms: {intent: INVERT, path: RIFT, form: BLADE}
    bonus: [2, 1, 0]
    name: {en: Riftblade, ru: Клинок разлома}
  - id: EDGEWAY
    terms: {path: ROAD, form: BLADE}
    bonus: [1, 1, 1]
    name: {en: Edgeway, ru: Кромка}
  - id: UMBRA
    terms: {source: SHADOW, form: VEIL}
    bonus: [1, 1, 1]
    name: {en: Umbra, ru: Умбра}
  - id: REVELATION
    terms: {intent: REVEAL, path: ECHO}
    bonus: [0, 1, 2]
    name: {en: Revelation, ru: Откровение}
  - id: MERCY
    terms: {source: HEART, intent: MEND}
    bonus: [2, 1, 0]
    name: {en: Mercy, ru: Милость}
  - id: BEDROCK
    terms: {source: STONE, path: ROOT}
    bonus: [1, 0, 2]
    name: {en: Bedrock, ru: Твердь}
  - id: TEMPEST
    terms: {source: STORM, path: WIND}
    bonus: [0, 3, 0]
    name: {en: Tempest, ru: Шквал}
  - id: ANSWER
    terms: {intent: CALL, path: MIRROR}
    bonus: [2, 1, 0]
    name: {en: Answer, ru: Отклик}
