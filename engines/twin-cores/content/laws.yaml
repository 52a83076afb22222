schema: 1

# A Real law's effects are points, and a Fantasy law's are percent. The catalogue lists by rarity, then by school.
laws:
  - id: lever
    core: real
    school: force
    rarity: common
    icon: wrench
    effects: {power: 20}
    name: {en: Lever, ru: Рычаг}
    description:
      en: A long enough arm moves any load. Your blows gain Power.
      ru: Достаточно длинное плечо сдвинет любой груз. Ваши удары набирают силу.

  - id: density
    core: real
    school: matter
    rarity: common
    icon: box
    effects: {guard: 20}
    name: {en: Density, ru: Плотность}
    description:
      en: The same mass in less room leaves a blade nowhere to go. Raises Guard.
      ru: "Та же масса в меньшем объёме: клинку некуда войти. Повышает защиту."

  - id: metabolism
    core: real
    school: life
    rarity: common
    icon: heart-pulse
    effects: {vitality: 20}
    name: {en: Metabolism, ru: Метаболизм}
    description:
      en: The body turns every meal into repairs. Raises Vitality.
      ru: Тело пускает каждую крошку на починку. Повышает живучесть.

  - id: impulse
    core: real
    school: motion
    rarity: common
    icon: chevrons-right
    effects: {speed: 20}
    name: {en: Impulse, ru: Импульс}
    description:
      en: One short push, and you are already under way. Raises Speed.
      ru: Один короткий толчок — и вы уже в пути. Повышает скорость.

  - id: lens
    core: real
    school: light
    rarity: common
    icon: search
    effects: {focus: 20}
    name: {en: Lens, ru: Линза}
    description:
      en: Scattered light meets in a single point, and so does your attention. Raises Focus.
      ru: Рассеянный свет сходится в точку, а с ним и ваше внимание. Повышает концентрацию.

  - id: variance
    core: real
    school: chance
    rarity: common
    icon: dice
    effects: {luck: 20}
    name: {en: Variance, ru: Дисперсия}
    description:
      en: Results stray from the average, and you keep the good ones. Raises Luck.
      ru: Исходы разбегаются от среднего, и лучшие достаются вам. Повышает удачу.

  - id: recoil
    core: real
    school: force
    rarity: rare
    icon: hammer
    effects: {power: 36, guard: -10}
    name: {en: Recoil, ru: Отдача}
    description:
      en: Every blow strikes back at the one who deals it. Much more Power, at the cost of some Guard.
      ru: Каждый удар отзывается в том, кто бьёт. Намного больше силы ценой части защиты.

  - id: inertia
    core: real
    school: matter
    rarity: rare
    icon: anchor
    effects: {guard: 36, speed: -10}
    name: {en: Inertia, ru: Инерция}
    description:
      en: Nothing shifts you easily, not even you. Much more Guard, at the cost of some Speed.
      ru: Вас трудно сдвинуть с места, даже вам самим. Намного больше защиты ценой части скорости.

  - id: hibernation
    core: real
    school: life
    rarity: rare
    icon: snowflake
    effects: {vitality: 36, focus: -10}
    name: {en: Hibernation, ru: Спячка}
    description:
      en: A slow heart outlasts any winter, but the mind dozes with it. Much more Vitality, at the cost of some Focus.
      ru: Медленное сердце переждёт любую зиму, но с ним дремлет и ум. Намного больше живучести ценой части концентрации.

  - id: free_fall
    core: real
    school: motion
    rarity: rare
    icon: arrow-down
    effects: {speed: 36, vitality: -10}
    name: {en: Free Fall, ru: Свободное падение}
    description:
      en: Each second is faster than the last, until the landing. Much more Speed, at the cost of some Vitality.
      ru: Каждая секунда быстрее прошлой — до самого приземления. Намного больше скорости ценой части живучести.

  - id: determinism
    core: real
    school: light
    rarity: rare
    icon: cog
    effects: {focus: 36, luck: -10}
    name: {en: Determinism, ru: Детерминизм}
    description:
      en: When every effect has a known cause, no happy accident is left. Much more Focus, at the cost of some Luck.
      ru: Когда у всего известна причина, счастливым случаям нет места. Намного больше концентрации ценой части удачи.

  - id: entropy
    core: real
    school: chance
    rarity: rare
    icon: shuffle
    effects: {luck: 36, power: -10}
    name: {en: Entropy, ru: Энтропия}
    description:
      en: Disorder opens a thousand ways, and leaks effort into each. Much more Luck, at the cost of some Power.
      ru: Беспорядок открывает тысячу путей, и в каждый утекает усилие. Намного больше удачи ценой части силы.

  - id: gravity
    core: real
    school: force
    rarity: epic
    icon: orbit
    effects: {power: 24, vitality: 18}
    name: {en: Gravity, ru: Гравитация}
    description:
      en: What pulls the world towards you also holds you together. Raises Power and Vitality.
      ru: То, что притягивает к вам мир, не даёт распасться и вам. Повышает силу и живучесть.

  - id: elasticity
    core: real
    school: matter
    rarity: epic
    icon: waves
    effects: {guard: 24, speed: 18}
    name: {en: Elasticity, ru: Упругость}
    description:
      en: You give way to a blow, then spend it on a leap. Raises Guard and Speed.
      ru: Вы поддаётесь удару, а потом тратите его на прыжок. Повышает защиту и скорость.

  - id: evolution
    core: real
    school: life
    rarity: epic
    icon: dna
    effects: {vitality: 24, focus: 18}
    name: {en: Evolution, ru: Эволюция}
    description:
      en: What survives grows hardier, and learns where to look. Raises Vitality and Focus.
      ru: Выживший становится крепче и знает, куда смотреть. Повышает живучесть и концентрацию.

  - id: relativity
    core: real
    school: motion
    rarity: epic
    icon: atom
    effects: {speed: 24, luck: 18}
    name: {en: Relativity, ru: Относительность}
    description:
      en: By your clock there is still time, and the right moment waits for you. Raises Speed and Luck.
      ru: По вашим часам время ещё есть, и нужный миг вас дождётся. Повышает скорость и удачу.

  - id: coherence
    core: real
    school: light
    rarity: epic
    icon: crosshair
    effects: {focus: 24, power: 18}
    name: {en: Coherence, ru: Когерентность}
    description:
      en: Waves that keep step can cut steel. Raises Focus and Power.
      ru: Волны, идущие в ногу, режут сталь. Повышает концентрацию и силу.

  - id: large_numbers
    core: real
    school: chance
    rarity: epic
    icon: sigma
    effects: {luck: 24, guard: 18}
    name: {en: Large Numbers, ru: Большие числа}
    description:
      en: Over enough throws, no run of bad ones can ruin you. Raises Luck and Guard.
      ru: Если бросков много, никакая чёрная полоса вас не разорит. Повышает удачу и защиту.

  - id: ember
    core: fantasy
    school: force
    rarity: common
    icon: flame
    effects: {power: 15}
    name: {en: Ember, ru: Уголёк}
    description:
      en: A coal from the first fire glows in your fist. Multiplies Power.
      ru: В кулаке тлеет уголь от первого костра. Умножает силу.

  - id: ward
    core: fantasy
    school: matter
    rarity: common
    icon: shield
    effects: {guard: 15}
    name: {en: Ward, ru: Оберег}
    description:
      en: A circle in chalk, which harm is too polite to cross. Multiplies Guard.
      ru: Меловой круг, который беда стесняется переступить. Умножает защиту.

  - id: bloom
    core: fantasy
    school: life
    rarity: common
    icon: flower
    effects: {vitality: 15}
    name: {en: Bloom, ru: Цветение}
    description:
      en: It is always May under your skin. Multiplies Vitality.
      ru: У вас под кожей всегда май. Умножает живучесть.

  - id: tailwind
    core: fantasy
    school: motion
    rarity: common
    icon: wind
    effects: {speed: 15}
    name: {en: Tailwind, ru: Попутный ветер}
    description:
      en: Whichever way you turn, the wind turns with you. Multiplies Speed.
      ru: Куда бы вы ни свернули, ветер свернёт следом. Умножает скорость.

  - id: third_eye
    core: fantasy
    school: light
    rarity: common
    icon: eye
    effects: {focus: 15}
    name: {en: Third Eye, ru: Третий глаз}
    description:
      en: It stays open while the other two blink. Multiplies Focus.
      ru: Он открыт, пока два других моргают. Умножает концентрацию.

  - id: charm
    core: fantasy
    school: chance
    rarity: common
    icon: clover
    effects: {luck: 15}
    name: {en: Charm, ru: Амулет}
    description:
      en: A trinket that is always in the right pocket. Multiplies Luck.
      ru: Безделушка, которая всегда оказывается в нужном кармане. Умножает удачу.

  - id: wrath
    core: fantasy
    school: force
    rarity: rare
    icon: swords
    effects: {power: 28, guard: -8}
    name: {en: Wrath, ru: Гнев}
    description:
      en: Fury takes the sword in both hands and drops the shield. Greatly multiplies Power, and weakens Guard.
      ru: Ярость берёт меч двумя руками и бросает щит. Заметно умножает силу, но ослабляет защиту.

  - id: stoneskin
    core: fantasy
    school: matter
    rarity: rare
    icon: mountain
    effects: {guard: 28, speed: -8}
    name: {en: Stoneskin, ru: Каменная кожа}
    description:
      en: The mountain lends you its hide, and its gait. Greatly multiplies Guard, and weakens Speed.
      ru: Гора одалживает вам свою шкуру, а заодно и походку. Заметно умножает защиту, но снижает скорость.

  - id: troll_blood
    core: fantasy
    school: life
    rarity: rare
    icon: droplet
    effects: {vitality: 28, focus: -8}
    name: {en: Troll Blood, ru: Кровь тролля}
    description:
      en: Wounds close before you notice them, and you notice little. Greatly multiplies Vitality, and weakens Focus.
      ru: Раны затягиваются раньше, чем вы их заметите, а замечаете вы немного. Заметно умножает живучесть, но снижает концентрацию.

  - id: blink
    core: fantasy
    school: motion
    rarity: rare
    icon: zap
    effects: {speed: 28, vitality: -8}
    name: {en: Blink, ru: Скачок}
    description:
      en: You skip the road between two places, and leave a little of yourself on it. Greatly multiplies Speed, and weakens Vitality.
      ru: Вы пропускаете дорогу между двумя точками и оставляете на ней частицу себя. Заметно умножает скорость, но снижает живучесть.

  - id: prophecy
    core: fantasy
    school: light
    rarity: rare
    icon: scroll
    effects: {focus: 28, luck: -8}
    name: {en: Prophecy, ru: Пророчество}
    description:
      en: You have read the last page, so nothing can turn out better than it says. Greatly multiplies Focus, and weakens Luck.
      ru: Вы прочли последнюю страницу, и лучше написанного уже не выйдет. Заметно умножает концентрацию, но снижает удачу.

  - id: trickster
    core: fantasy
    school: chance
    rarity: rare
    icon: mask
    effects: {luck: 28, power: -8}
    name: {en: Trickster, ru: Плут}
    description:
      en: Why force a door that someone forgot to lock? Greatly multiplies Luck, and weakens Power.
      ru: Зачем ломать дверь, которую забыли запереть? Заметно умножает удачу, но снижает силу.

  - id: dragonheart
    core: fantasy
    school: force
    rarity: epic
    icon: heart
    effects: {power: 18, vitality: 14}
    name: {en: Dragonheart, ru: Сердце дракона}
    description:
      en: It beats once an hour, and has not missed in a thousand years. Multiplies Power and Vitality.
      ru: Оно бьётся раз в час и за тысячу лет ни разу не сбилось. Умножает силу и живучесть.

  - id: living_armour
    core: fantasy
    school: matter
    rarity: epic
    icon: shield-plus
    effects: {guard: 18, speed: 14}
    name: {en: Living Armour, ru: Живой доспех}
    description:
      en: The plates meet the blow by themselves, and carry their own weight. Multiplies Guard and Speed.
      ru: Латы сами встречают удар и сами несут свой вес. Умножает защиту и скорость.

  - id: phoenix
    core: fantasy
    school: life
    rarity: epic
    icon: bird
    effects: {vitality: 18, focus: 14}
    name: {en: Phoenix, ru: Феникс}
    description:
      en: You rise from the ashes, and remember what burned you. Multiplies Vitality and Focus.
      ru: Вы встаёте из пепла и помните, на чём сгорели. Умножает живучесть и концентрацию.

  - id: time_fold
    core: fantasy
    school: motion
    rarity: epic
    icon: hourglass
    effects: {speed: 18, luck: 14}
    name: {en: Time Fold, ru: Складка времени}
    description:
      en: Two moments touch, and you step into the kinder one. Multiplies Speed and Luck.
      ru: Два мгновения соприкасаются, и вы шагаете в то, что добрее. Умножает скорость и удачу.

  - id: starfire
    core: fantasy
    school: light
    rarity: epic
    icon: sparkles
    effects: {focus: 18, power: 14}
    name: {en: Starfire, ru: Звёздный огонь}
    description:
      en: Light that has crossed the whole night to reach you does not miss. Multiplies Focus and Power.
      ru: Свет, который шёл к вам через всю ночь, не промахивается. Умножает концентрацию и силу.

  - id: fate
    core: fantasy
    school: chance
    rarity: epic
    icon: infinity
    effects: {luck: 18, guard: 14}
    name: {en: Fate, ru: Судьба}
    description:
      en: Your thread is spun for another ending, so the arrow goes wide. Multiplies Luck and Guard.
      ru: Ваша нить спрядена для иного конца, и стрела летит мимо. Умножает удачу и защиту.
