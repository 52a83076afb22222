WITH ahead AS (
    SELECT (amounts -> 'players')::bigint AS players FROM counters
    WHERE topic = concat_ws(' ', 'stars', $1, $2) AND bucket > $3
    UNION ALL
    SELECT (amounts -> 'players')::bigint FROM counters
    WHERE topic = concat_ws(' ', 'hours', $1, $2, $3) AND bucket < hour_number($4)
    UNION ALL
    SELECT count(*) FROM standings
    WHERE format = $1 AND season = $2 AND -stars = -$3
      AND reached_ms BETWEEN hour_number($4) * 3600000 AND $4 AND (reached_ms < $4 OR user_id <= $5)
)
SELECT stars, reached_ms, user_id, wins, matches,
       row_number() OVER (ORDER BY -stars, reached_ms, user_id) + (SELECT sum(players)::bigint FROM ahead) AS position
FROM (
    SELECT stars, reached_ms, user_id, wins, matches FROM standings
    WHERE format = $1 AND season = $2 AND (-stars, reached_ms, user_id) > (-$3, $4, $5)
    ORDER BY -stars, reached_ms, user_id
    LIMIT $6
) AS page
ORDER BY position
