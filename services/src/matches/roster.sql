SELECT game, state = 'finished' AS is_over,
       ARRAY(SELECT user_id FROM seats WHERE match_id = id ORDER BY seat) AS user_ids
FROM matches
WHERE id = $1
