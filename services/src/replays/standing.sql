SELECT state = 'finished' AS is_over,
       EXISTS (SELECT FROM seats WHERE match_id = id AND user_id = $2) AS is_player,
       EXISTS (SELECT FROM seats WHERE match_id = id AND shares_replay) AS is_shared
FROM matches
WHERE id = $1
