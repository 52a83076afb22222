SELECT id, summary
FROM tournaments
WHERE (state = 'open') = $1 AND id < $3
  AND ($2::uuid IS NULL OR organizer = $2 OR id IN (SELECT tournament_id FROM tournament_entries WHERE user_id = $2))
ORDER BY id DESC
LIMIT $4
