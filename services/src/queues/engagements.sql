SELECT game, queue, millis(queued_at) AS queued_at_ms, match_id, suggested, tournament_id,
       (SELECT count(*) FROM seats WHERE seats.match_id = engagements.match_id) = 1 AS is_alone
FROM engagements
WHERE user_id = $1
ORDER BY game
