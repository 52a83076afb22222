schema: 1

quests:
  - {id: daily_1, every: day, matches: 1, xp: 300}
  - {id: daily_3, every: day, matches: 3, xp: 300}
  - {id: daily_5, every: day, matches: 5, xp: 300}
  - {id: weekly_20, every: week, matches: 20, xp: 2000}

pass:
  # One pass follows another, counted from this day.
  since: 2026-12-01
  days: 30
  levels:
    - {count: 10, xp: 250}
    - {count: 30, xp: 700}
    - {count: 35, xp: 1000}
  every: {at: 5, prize: {boosters: 1}}
  prizes:
    - {at: 40, prize: {draft_passes: 1}}
    - {at: 75, prize: {draft_passes: 1}}
  beyond: {gold: 50}

# Grades 1 to 5, by all the XP that the account has earned.
grades:
  - {at: 2000, prize: {gold: 100, cosmetics: [frame_bronze]}}
  - {at: 15000, prize: {gold: 200, dust: 100, cosmetics: [frame_silver]}}
  - {at: 60000, prize: {gold: 300, dust: 200, cosmetics: [frame_gold]}}
  - {at: 200000, prize: {gold: 500, dust: 400, cosmetics: [field_aurora]}}
  - {at: 500000, prize: {gold: 1000, dust: 800, cosmetics: [title_legend]}}
