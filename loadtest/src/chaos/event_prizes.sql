SELECT user_id, array_agg(amount)
FROM ledger_transactions JOIN ledger_entries ON transaction_id = id
WHERE user_id = ANY($1) AND kind = 'tournament_prize' AND side = 'player'
GROUP BY user_id
