WITH posted AS (
    INSERT INTO ledger_transactions (user_id, at, kind, reference)
    VALUES ($1, from_millis($2), $3, $4)
    RETURNING id
), entered AS (
    INSERT INTO ledger_entries (transaction_id, side, asset, amount)
    SELECT id, side, asset, sign * amount
    FROM posted,
         unnest($5::text[], $6::bigint[]) AS changes (asset, amount),
         (VALUES ('player', 1), ('house', -1)) AS sides (side, sign)
)
SELECT id FROM posted
