-- How each player ended the season, and what the ledger paid them for it.
SELECT user_id, rating, stars, wins, standings.matches, (
    SELECT coalesce(array_agg(amount), '{}')
    FROM ledger_transactions AS paid JOIN ledger_entries ON transaction_id = id
    WHERE paid.user_id = standings.user_id AND kind = 'season_reward' AND side = 'player' AND asset = 'gold'
) AS season_gold
FROM standings JOIN ratings USING (user_id, format)
