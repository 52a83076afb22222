WITH counted AS (
    UPDATE players SET rated_matches = rated_matches + 1, last_opponent = $6 WHERE user_id = $1
)
INSERT INTO ratings (user_id, format, rating, deviation, volatility, matches) VALUES ($1, $2, $3, $4, $5, 1)
ON CONFLICT (user_id, format) DO UPDATE
    SET rating = $3, deviation = $4, volatility = $5, matches = ratings.matches + 1
