SELECT kind, sum(amount)::bigint
FROM ledger_transactions JOIN ledger_entries ON transaction_id = id
WHERE side = 'player' AND asset = 'gold'
GROUP BY kind
