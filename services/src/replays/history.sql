SELECT matches.id, game, queue, own.seat, own.shares_replay, outcome,
       ARRAY(SELECT user_id FROM seats WHERE match_id = own.match_id ORDER BY seat) AS user_ids,
       millis(matches.created_at) AS started_at_ms, millis(finished_at) AS finished_at_ms
FROM seats AS own
JOIN matches ON matches.id = own.match_id
WHERE own.user_id = $1 AND own.match_id < $2 AND state = 'finished'
ORDER BY own.match_id DESC
LIMIT $3
