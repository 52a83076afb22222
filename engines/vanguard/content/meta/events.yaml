# What tournaments pay, and the promotions. docs/tournaments.md explains each.
schema: 1

xp: {win: 500, loss: 250, draw: 250}
cut_xp: 1000
title_xp: 2000

# A promotion holds in every event that names it. On its `dates`, it holds on the whole server:
#   dates: [{from: 2027-03-05, until: 2027-03-08}]
promotions:
  - id: double_xp
    name: {en: Double XP, ru: Двойной опыт}
    xp_percent: 200

  - id: kagero_week
    name: {en: Kagero Week, ru: Неделя Кагеро}
    xp_percent: 150
    clan: kagero

  - id: retro
    name: {en: Back to the Trial Decks, ru: Назад к пробным колодам}
    sets: [TD01, TD02]

  - id: legendary_draft
    name: {en: Legendary Draft, ru: Легендарный драфт}
    draft: {gold: 1000, boosters: 15}
