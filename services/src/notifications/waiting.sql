SELECT notifications.id, millis(at) AS at_ms, kind, sender, subject, text,
       coalesce(login, '') AS login, coalesce(team_tag, '') AS team_tag
FROM notifications
    LEFT JOIN LATERAL (SELECT login, team_tag FROM people WHERE people.id = sender LIMIT 1) AS person ON true
WHERE user_id = $1
ORDER BY notifications.id DESC
LIMIT $2
