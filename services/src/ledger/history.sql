SELECT id, millis(at) AS at_ms, kind, reference,
       coalesce(assets, '{}') AS assets, coalesce(amounts, '{}') AS amounts
FROM ledger_transactions, LATERAL (
    SELECT array_agg(asset ORDER BY asset) AS assets, array_agg(amount ORDER BY asset) AS amounts
    FROM ledger_entries WHERE transaction_id = id AND side = 'player'
) AS changes
WHERE user_id = $1 AND id < $2
ORDER BY id DESC
LIMIT $3
