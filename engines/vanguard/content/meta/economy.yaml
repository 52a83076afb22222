# Every number of the economy. docs/economy.md explains each.
schema: 1

rewards:
  xp: {win: 150, loss: 75, draw: 100}
  xp_per_gold: 5
  first_win_gold: 20
  turns_before_a_conceded_win_pays: 3

boosters:
  price: {gold: 100, tokens: 1}
  commons: 4
  odds: {R: 70, RR: 22, RRR: 7, SP: 1}
  protected_copies: 4

dust:
  disenchant: {C: 5, R: 10, RR: 25, RRR: 100, SP: 100}
  craftable: [C, R, RR, RRR]
  craft_factor: 4

trial_decks:
  gold: 500
  starter_tokens: 5

decks:
  per_format: 30
  for_tournaments: 10

sandbox:
  currency: 1000000
  copies: 4
