SELECT mode, sum(wins)::integer, sum(losses)::integer, sum(draws)::integer
FROM match_tallies
WHERE user_id = $1
GROUP BY mode
ORDER BY mode
