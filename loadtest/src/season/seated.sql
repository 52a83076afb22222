SELECT id, (SELECT array_agg(user_id ORDER BY seat) FROM seats WHERE match_id = id)
FROM matches WHERE state = 'live'
