UPDATE players SET cosmetics = '{}', hidden = '{}', last_opponent = NULL
WHERE user_id IN (SELECT user_id FROM players WHERE user_id = $1 LIMIT $2)
