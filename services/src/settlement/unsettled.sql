SELECT stakes, own.seat, own.deck_id, millis(finished_at) AS ended_at_ms, archive,
       other.user_id AS opponent, nullif(other.profile, '') AS opponent_profile
FROM seats AS own
    JOIN matches ON id = own.match_id
    LEFT JOIN seats AS other ON other.match_id = $2 AND other.seat <> own.seat
WHERE own.user_id = $1 AND own.match_id = $2 AND game = $3 AND state = 'finished'
  AND NOT EXISTS (SELECT FROM settlements WHERE user_id = $1 AND match_id = $2)
