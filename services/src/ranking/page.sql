SELECT stars, reached_ms, user_id, wins, matches, row_number() OVER (ORDER BY -stars, reached_ms, user_id) + (
    SELECT count(*) FROM standings
    WHERE format = $1 AND season = $2 AND (-stars, reached_ms, user_id) <= (-$3, $4, $5)
) AS position
FROM (
    SELECT stars, reached_ms, user_id, wins, matches FROM standings
    WHERE format = $1 AND season = $2 AND (-stars, reached_ms, user_id) > (-$3, $4, $5)
    ORDER BY -stars, reached_ms, user_id
    LIMIT $6
) AS page
ORDER BY position
