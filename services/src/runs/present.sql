SELECT match_id FROM engagements
WHERE user_id = $1 AND game = $2
  AND (SELECT count(*) FROM seats WHERE seats.match_id = engagements.match_id) = 1
