SELECT queue, seat, deck_id, millis(finished_at) AS ended_at_ms, archive
FROM seats JOIN matches ON id = match_id
WHERE user_id = $1 AND match_id = $2 AND game = $3 AND state = 'finished'
  AND NOT EXISTS (SELECT FROM settlements WHERE user_id = $1 AND match_id = $2)
