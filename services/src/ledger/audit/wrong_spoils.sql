-- A week's territories pay each member whole and once, or a job will. A team has exactly what was counted for it.
WITH due AS (
    SELECT user_id, to_char(date '1969-12-29' + 7 * week, 'YYYY-MM-DD') AS reference, asset, amount
    FROM territory_payouts, LATERAL (VALUES ('gold', gold), ('dust', dust)) AS amounts (asset, amount)
    WHERE is_paid
), paid AS (
    SELECT user_id, reference, asset COLLATE "default" AS asset, sum(amount) AS amount
    FROM ledger_transactions JOIN ledger_entries ON transaction_id = id
    WHERE kind = 'territory_reward' AND side = 'player'
    GROUP BY 1, 2, 3
), earned AS (
    SELECT team_id, xp, 0 AS rating, is_counted FROM team_contributions
    UNION ALL
    SELECT team_id, xp, rating, is_counted FROM territory_holdings
), counted AS (
    SELECT team_id AS id, sum(xp) AS xp, sum(rating) AS rating FROM earned WHERE is_counted GROUP BY 1
), waiting AS (
    SELECT 'pay_territories' AS kind, user_id AS target FROM territory_payouts WHERE NOT is_paid
    UNION
    SELECT 'credit_team', team_id FROM earned WHERE NOT is_counted
), breaches AS (
    SELECT format('user %s was paid %s %s of %s for the week of %s',
                  user_id, coalesce(paid.amount, 0), asset, coalesce(due.amount, 0), reference) AS what
    FROM due FULL JOIN paid USING (user_id, reference, asset)
    WHERE coalesce(paid.amount, 0) <> coalesce(due.amount, 0)
    UNION ALL
    SELECT format('team %s has %s XP and %s rating, which is not what it earned', id, teams.xp, teams.rating)
    FROM teams LEFT JOIN counted USING (id)
    WHERE (teams.xp, teams.rating) <> (coalesce(counted.xp, 0), coalesce(counted.rating, 0))
    UNION ALL
    SELECT format('%s is owed something, and has no %s job', target, kind)
    FROM waiting
    WHERE NOT EXISTS (SELECT FROM jobs WHERE (kind, target) = (waiting.kind, waiting.target) AND failed_at IS NULL)
)
SELECT what, count(*) OVER () FROM breaches
LIMIT $1
