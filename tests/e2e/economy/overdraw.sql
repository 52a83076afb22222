INSERT INTO ledger_entries
SELECT (SELECT min(id) FROM ledger_transactions), side, 'gems', amount
FROM (VALUES ('player', -5), ('house', 5)) AS sides (side, amount)
