SELECT count(*) AS matches,
       count(*) FILTER (WHERE opponent = $2) AS meetings,
       count(*) FILTER (WHERE opponent = $2 AND is_thrown) AS thrown
FROM played_decks
WHERE user_id = $1 AND stakes <> 'tournament' AND ended_at > from_millis($3) - interval '7 days'
