SELECT format('user %s holds %s %s, and their entries add up to %s',
              user_id, coalesce(amount, 0), asset, coalesce(booked, 0)),
       count(*) OVER ()
FROM holdings FULL JOIN (
    SELECT user_id, asset, sum(amount) AS booked
    FROM ledger_entries JOIN ledger_transactions ON id = transaction_id
    WHERE side = 'player'
    GROUP BY user_id, asset
) AS sums USING (user_id, asset)
WHERE coalesce(amount, 0) <> coalesce(booked, 0)
LIMIT $1
