SELECT summary, coalesce(place, 0)
FROM tournament_entries
    JOIN tournaments ON id = tournament_id
    LEFT JOIN tournament_awards USING (tournament_id, user_id)
WHERE user_id = $1 AND state = 'finished'
ORDER BY tournament_id DESC
LIMIT $2
