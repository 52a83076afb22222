SELECT game, queue, millis(queued_at) AS queued_at_ms, match_id, suggested, tournament_id
FROM engagements
WHERE user_id = $1
ORDER BY game
