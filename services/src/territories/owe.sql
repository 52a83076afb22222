-- Gold and dust are for those who earned control for the team in that week, and are still in it.
WITH spoils AS (
    SELECT team_id, sum(gold) AS gold, sum(dust) AS dust FROM territory_holdings WHERE week = $1 GROUP BY team_id
), owed AS (
    INSERT INTO territory_payouts (user_id, week, team_id, gold, dust)
    SELECT user_id, $1, team_id, gold, dust
    FROM spoils JOIN team_members AS member USING (team_id)
    WHERE EXISTS (
        SELECT FROM team_contributions AS earned
        WHERE (earned.team_id, earned.week, earned.user_id) = (member.team_id, $1, member.user_id) AND control > 0
    )
    RETURNING user_id
)
INSERT INTO jobs (kind, target)
SELECT 'pay_territories', user_id FROM owed
UNION ALL
SELECT 'credit_team', team_id FROM spoils
