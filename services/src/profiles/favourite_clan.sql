SELECT clan
FROM match_tallies
WHERE user_id = $1 AND clan <> ''
GROUP BY clan
ORDER BY sum(wins + losses + draws) DESC, clan
LIMIT 1
