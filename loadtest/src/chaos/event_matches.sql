SELECT id, ARRAY(SELECT user_id FROM seats WHERE match_id = id ORDER BY seat), outcome
FROM matches
WHERE id IN (SELECT match_id FROM seats WHERE user_id = ANY($1))
