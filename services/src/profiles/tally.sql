INSERT INTO match_tallies AS tally (user_id, mode, clan, wins, losses, draws) VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (user_id, mode, clan) DO UPDATE
SET wins = tally.wins + $4, losses = tally.losses + $5, draws = tally.draws + $6
