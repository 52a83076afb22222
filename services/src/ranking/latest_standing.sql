SELECT season, stars, wins, matches, is_closed FROM standings
WHERE user_id = $1 AND format = $2
ORDER BY season DESC
LIMIT 1
