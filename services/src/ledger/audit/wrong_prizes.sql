-- A prize's reference names it once and for all. A season's is paid exactly when its standing is closed.
WITH paid AS (
    SELECT user_id, kind, reference, count(*) AS times
    FROM ledger_transactions
    WHERE kind IN ('quest', 'pass_level', 'grade', 'achievement', 'season_reward', 'draft_prize')
    GROUP BY 1, 2, 3
), closed AS (
    SELECT user_id, 'season_reward' AS kind, true AS is_due,
           format || '/' || season / 12 || '-' || to_char(season % 12 + 1, 'FM00') AS reference
    FROM standings WHERE is_closed
)
SELECT format('user %s was paid %s %s %s times', user_id, kind, reference, coalesce(times, 0)), count(*) OVER ()
FROM paid FULL JOIN closed USING (user_id, kind, reference)
WHERE coalesce(times, 0) <> CASE WHEN kind = 'season_reward' AND is_due IS NULL THEN 0 ELSE 1 END
LIMIT $1
