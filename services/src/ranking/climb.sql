INSERT INTO standings AS old (user_id, format, season, stars, reached_ms, wins, matches)
VALUES ($1, $2, $3, $4, $5, $6, 1)
ON CONFLICT (user_id, format, season) DO UPDATE
    SET stars = $4, reached_ms = CASE WHEN old.stars = $4 THEN old.reached_ms ELSE $5 END,
        wins = old.wins + $6, matches = old.matches + 1
