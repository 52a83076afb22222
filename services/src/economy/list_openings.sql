SELECT number, millis(at) AS at_ms, set, cards, server_seed, client_seed, owned, content_version
FROM booster_openings JOIN ledger_transactions ON id = transaction_id
WHERE booster_openings.user_id = $1 AND number < $2
ORDER BY number DESC
LIMIT $3
