at, kind, reference, (
    SELECT json_object_agg(asset, amount) FROM ledger_entries WHERE transaction_id = id AND side = 'player'
) AS changes
