SELECT format('transaction %s left user %s with %s %s', id, user_id, balance, asset), count(*) OVER ()
FROM (
    SELECT id, user_id, asset, sum(amount) OVER (PARTITION BY user_id, asset ORDER BY id) AS balance
    FROM ledger_entries JOIN ledger_transactions ON id = transaction_id
    WHERE side = 'player'
) AS running
WHERE balance < 0
LIMIT $1
