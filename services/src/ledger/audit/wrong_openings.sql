-- A booster's transaction takes one sealed booster, and gives exactly the cards in its log.
WITH logged AS (
    SELECT transaction_id, 'card:' || code AS asset, count(*) AS amount
    FROM booster_openings, unnest(cards) AS code
    GROUP BY 1, 2
    UNION ALL
    SELECT transaction_id, 'booster:' || set, -1 FROM booster_openings
), booked AS (
    SELECT transaction_id, asset, amount
    FROM ledger_entries JOIN ledger_transactions ON id = transaction_id
    WHERE kind = 'open_booster' AND side = 'player'
)
SELECT format('transaction %s booked %s %s, and its log has %s',
              transaction_id, coalesce(booked.amount, 0), asset, coalesce(logged.amount, 0)),
       count(*) OVER ()
FROM logged FULL JOIN booked USING (transaction_id, asset)
WHERE logged.amount IS DISTINCT FROM booked.amount
LIMIT $1
