INSERT INTO territory_holdings (week, territory, team_id, control, gold, dust, xp, rating)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
