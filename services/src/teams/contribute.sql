INSERT INTO team_contributions (user_id, match_id, team_id, opponent, week, xp, control)
VALUES ($1, $2, $3, $4, $5, $6, $7)
