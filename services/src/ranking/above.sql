-- The user, and those above them from the nearest.
SELECT better.stars, better.reached_ms, better.user_id FROM standings AS own, LATERAL (
    SELECT stars, reached_ms, user_id FROM standings
    WHERE format = $1 AND season = $2
      AND (-stars, reached_ms, user_id) <= (-own.stars, own.reached_ms, own.user_id)
    ORDER BY -stars DESC, reached_ms DESC, user_id DESC
    LIMIT $4
) AS better
WHERE own.format = $1 AND own.season = $2 AND own.user_id = $3
