# docs/progression.md lists the deeds, tags and facts that a condition can name.
schema: 1

achievements:
  - id: graduate
    name: {en: Finish the tutorial, ru: Пройдите обучение}
    counts: {deed: tutorial}
    steps:
      - {at: 1, prize: {cosmetics: [emotes_cheerful]}}

  - id: regular
    name: {en: Play matches, ru: Сыграйте матчи}
    counts: {deed: match}
    steps:
      - {at: 10, prize: {gold: 50}}
      - {at: 100, prize: {gold: 150}}
      - {at: 1000, prize: {cosmetics: [back_veteran]}}

  - id: winner
    name: {en: Win matches, ru: Выиграйте матчи}
    counts: {deed: match, tags: [win]}
    steps:
      - {at: 10, prize: {dust: 40}}
      - {at: 100, prize: {dust: 100}}
      - {at: 500, prize: {dust: 400}}

  - id: contender
    name: {en: Win ranked matches, ru: Выиграйте рейтинговые матчи}
    counts: {deed: match, tags: [win, ranked]}
    steps:
      - {at: 25, prize: {gold: 100}}
      - {at: 250, prize: {tokens: 3}}

  - id: streak
    name: {en: Win matches in a row, ru: Выиграйте несколько матчей подряд}
    counts: {deed: match, best: streak}
    steps:
      - {at: 5, prize: {gold: 50}}
      - {at: 10, prize: {cosmetics: [sounds_drums]}}

  - id: clan_royal_paladin
    name: {en: Win with a deck of mostly Royal Paladin, ru: Победите колодой Королевских паладинов}
    counts: {deed: match, tags: [win, {clan: royal_paladin}]}
    steps:
      - {at: 10, prize: {dust: 40}}
      - {at: 50, prize: {cosmetics: [avatar_squire]}}

  - id: clan_kagero
    name: {en: Win with a deck of mostly Kagero, ru: Победите колодой Кагеро}
    counts: {deed: match, tags: [win, {clan: kagero}]}
    steps:
      - {at: 10, prize: {dust: 40}}
      - {at: 50, prize: {cosmetics: [avatar_whelp]}}

  - id: clan_oracle_think_tank
    name: {en: Win with a deck of mostly Oracle Think Tank, ru: Победите колодой Оракулов}
    counts: {deed: match, tags: [win, {clan: oracle_think_tank}]}
    steps:
      - {at: 10, prize: {dust: 40}}
      - {at: 50, prize: {dust: 100}}

  - id: clan_nova_grappler
    name: {en: Win with a deck of mostly Nova Grappler, ru: Победите колодой Нова Грэпплеров}
    counts: {deed: match, tags: [win, {clan: nova_grappler}]}
    steps:
      - {at: 10, prize: {dust: 40}}
      - {at: 50, prize: {dust: 100}}

  - id: coalition
    name: {en: Win with a deck of four clans or more, ru: Победите колодой из четырёх кланов и более}
    counts: {deed: match, tags: [win], at_least: {clans: 4}}
    steps:
      - {at: 1, prize: {dust: 40}}

  - id: check_criticals
    name: {en: Activate critical triggers, ru: Активируйте критические триггеры}
    counts: {deed: match, sum: criticals}
    steps:
      - {at: 50, prize: {dust: 20}}
      - {at: 500, prize: {dust: 100}}

  - id: check_draws
    name: {en: Activate draw triggers, ru: Активируйте триггеры добора}
    counts: {deed: match, sum: draws}
    steps:
      - {at: 50, prize: {dust: 20}}
      - {at: 500, prize: {dust: 100}}

  - id: check_stands
    name: {en: Activate stand triggers, ru: Активируйте триггеры подъёма}
    counts: {deed: match, sum: stands}
    steps:
      - {at: 50, prize: {dust: 20}}
      - {at: 500, prize: {dust: 100}}

  - id: check_heals
    name: {en: Activate heal triggers, ru: Активируйте триггеры лечения}
    counts: {deed: match, sum: heals}
    steps:
      - {at: 50, prize: {dust: 20}}
      - {at: 500, prize: {dust: 100}}

  - id: tactician
    name: {en: Play abilities, ru: Разыграйте способности}
    counts: {deed: match, sum: abilities}
    steps:
      - {at: 200, prize: {dust: 40}}
      - {at: 2000, prize: {cosmetics: [sounds_chimes]}}

  - id: striker
    name: {en: Hit with attacks, ru: Попадите атаками}
    counts: {deed: match, sum: hits}
    steps:
      - {at: 200, prize: {gold: 50}}
      - {at: 2000, prize: {cosmetics: [field_embers]}}

  - id: overwhelming
    name: {en: Attack with 30000 power, ru: Атакуйте с силой 30000}
    counts: {deed: match, best: power}
    steps:
      - {at: 30000, prize: {dust: 40}}

  - id: swift
    name: {en: Win by damage within eight turns, ru: Победите уроном за восемь ходов}
    counts: {deed: match, tags: [win, by_damage], at_most: {turns: 8}}
    steps:
      - {at: 1, prize: {gold: 50}}

  - id: marathon
    name: {en: Play a match of twenty turns, ru: Сыграйте матч из двадцати ходов}
    counts: {deed: match, best: turns}
    steps:
      - {at: 20, prize: {gold: 50}}

  - id: brink
    name: {en: Win with five damage, ru: Победите с пятью единицами урона}
    counts: {deed: match, tags: [win, by_damage], at_least: {damage: 5}}
    steps:
      - {at: 5, prize: {gold: 50}}

  - id: untouched
    name: {en: Win by damage with none of your own, ru: Победите уроном без своего урона}
    hidden: true
    counts: {deed: match, tags: [win, by_damage], at_most: {damage: 0}}
    steps:
      - {at: 1, prize: {cosmetics: [title_untouched]}}

  - id: patience
    name: {en: Win as the other deck runs out, ru: Победите когда у соперника кончится колода}
    hidden: true
    counts: {deed: match, tags: [win, by_deck_out]}
    steps:
      - {at: 1, prize: {cosmetics: [emotes_stoic]}}

  - id: stalemate
    name: {en: Draw a match, ru: Сыграйте вничью}
    hidden: true
    counts: {deed: match, tags: [draw]}
    steps:
      - {at: 1, prize: {gold: 50}}

  - id: miracle
    name: {en: Activate four heal triggers in one match, ru: Активируйте четыре триггера лечения за матч}
    hidden: true
    counts: {deed: match, at_least: {heals: 4}}
    steps:
      - {at: 1, prize: {dust: 100}}

  - id: drafter
    name: {en: Win Draft matches, ru: Выиграйте матчи в Драфте}
    counts: {deed: match, tags: [win, draft]}
    steps:
      - {at: 20, prize: {tokens: 1}}
      - {at: 100, prize: {cosmetics: [title_drafter]}}

  - id: climber
    name: {en: Reach Gold and then Diamond, ru: Достигните Золота и затем Алмаза}
    counts: {deed: match, best: tier}
    steps:
      - {at: 2, prize: {gold: 100}}
      - {at: 4, prize: {gold: 300}}

  - id: opener
    name: {en: Open boosters, ru: Откройте бустеры}
    counts: {deed: booster}
    steps:
      - {at: 10, prize: {dust: 40}}
      - {at: 100, prize: {tokens: 2}}
      - {at: 500, prize: {tokens: 5}}

  - id: shining
    name: {en: Open a booster with an SP, ru: Откройте бустер с картой SP}
    hidden: true
    counts: {deed: booster, tags: [special]}
    steps:
      - {at: 1, prize: {cosmetics: [back_prism]}}

  - id: smith
    name: {en: Craft cards, ru: Создайте карты}
    counts: {deed: craft, sum: copies}
    steps:
      - {at: 10, prize: {dust: 20}}
      - {at: 100, prize: {cosmetics: [avatar_smith]}}

  - id: collector
    name: {en: Own different printings other than SP, ru: Соберите разные принты кроме SP}
    counts: {deed: collection, best: printings}
    steps:
      - {at: 60, prize: {gold: 100}}
      - {at: 110, prize: {cosmetics: [back_archive]}}

  - id: diligent
    name: {en: Complete quests, ru: Выполните задания}
    counts: {deed: quest}
    steps:
      - {at: 30, prize: {gold: 100}}
      - {at: 300, prize: {tokens: 3}}

  - id: pass_complete
    name: {en: Reach the last level of a pass, ru: Достигните последнего уровня пропуска}
    counts: {deed: pass, best: level}
    steps:
      - {at: 75, prize: {dust: 200}}
