SELECT id, summary
FROM tournaments
WHERE (state = 'open') = $1 AND id < $2 AND id = ANY (ARRAY(
    SELECT id FROM tournaments WHERE organizer = $4
    UNION ALL
    SELECT tournament_id FROM tournament_entries WHERE user_id = $4
))
ORDER BY id DESC
LIMIT $3
