SELECT matches.id, game, queue, own.seat, own.shares_replay, outcome, players.user_ids, players.logins,
       millis(matches.created_at) AS started_at_ms, millis(finished_at) AS finished_at_ms
FROM seats AS own
JOIN matches ON matches.id = own.match_id
CROSS JOIN LATERAL (
    SELECT array_agg(user_id ORDER BY seat) AS user_ids, array_agg(login ORDER BY seat) AS logins
    FROM seats JOIN users ON users.id = user_id
    WHERE match_id = own.match_id
) AS players
WHERE own.user_id = $1 AND own.match_id < $2 AND state = 'finished'
ORDER BY own.match_id DESC
LIMIT $3
