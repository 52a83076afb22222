-- An award is paid whole and once, or has a job that will pay it. Nothing else is paid for a tournament.
WITH due AS (
    SELECT user_id, tournament_id, asset, amount::bigint
    FROM tournament_awards, jsonb_each(prize || jsonb_build_object('xp', xp)) AS amounts (asset, amount)
    WHERE is_paid
), paid AS (
    SELECT user_id, reference::uuid AS tournament_id, asset COLLATE "default" AS asset, sum(amount) AS amount
    FROM ledger_transactions JOIN ledger_entries ON transaction_id = id
    WHERE kind IN ('tournament_xp', 'tournament_prize') AND side = 'player'
    GROUP BY 1, 2, 3
), breaches AS (
    SELECT format('user %s was paid %s %s of %s for tournament %s',
                  user_id, coalesce(paid.amount, 0), asset, coalesce(due.amount, 0), tournament_id) AS what
    FROM due FULL JOIN paid USING (user_id, tournament_id, asset)
    WHERE coalesce(paid.amount, 0) <> coalesce(due.amount, 0)
    UNION ALL
    SELECT format('user %s is not being paid for tournament %s', user_id, tournament_id)
    FROM tournament_awards
    WHERE NOT is_paid AND NOT EXISTS (
        SELECT FROM jobs WHERE kind = 'pay_award' AND target = user_id AND subject = tournament_id AND failed_at IS NULL
    )
)
SELECT what, count(*) OVER () FROM breaches
LIMIT $1
