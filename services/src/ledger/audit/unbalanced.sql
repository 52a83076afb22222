SELECT format('transaction %s is off by %s %s', transaction_id, sum(amount), asset), count(*) OVER ()
FROM ledger_entries
GROUP BY transaction_id, asset
HAVING sum(amount) <> 0
LIMIT $1
