schema: 1

rating: {initial: 1500, deviation: 350, volatility: 0.06, tau: 0.5}

stars_per_division: 5
# A win gives one more star while the rating is this far above the rank's par.
bonus_margin: 200

# From the lowest. `par` is the rating that goes with a tier's floor, and `resets_to` the tier on whose
# floor its players begin the next season.
tiers:
  - {id: bronze, divisions: 5, par: 1400, on_loss: keep, resets_to: bronze, prize: {gold: 50}}
  - {id: silver, divisions: 5, par: 1500, on_loss: keep, resets_to: bronze, prize: {gold: 100, dust: 25}}
  - {id: gold, divisions: 5, par: 1600, on_loss: fall_to_floor, resets_to: bronze, prize: {gold: 200, dust: 50}}
  - {id: platinum, divisions: 5, par: 1700, on_loss: fall_to_floor, resets_to: silver, prize: {gold: 300, dust: 100}}
  - {id: diamond, divisions: 5, par: 1850, on_loss: fall_to_floor, resets_to: gold, prize: {gold: 500, dust: 200}}
  - id: master
    divisions: 0
    par: 2000
    on_loss: fall
    resets_to: platinum
    prize: {gold: 800, dust: 400, cosmetics: [back_master, title_master]}
