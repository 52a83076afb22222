-- Each seat of a finished match is settled, or has a job that will settle it. A paid one has one reward.
WITH finished AS (
    SELECT user_id, match_id FROM seats JOIN matches ON id = match_id
    WHERE game = 'vanguard' AND state = 'finished'
), waiting AS (
    SELECT DISTINCT target AS user_id, subject AS match_id, true AS has_job
    FROM jobs WHERE kind = 'settle_match' AND failed_at IS NULL
), rewarded AS (
    SELECT user_id, reference::uuid AS match_id, count(*) AS rewards
    FROM ledger_transactions WHERE kind = 'match_reward'
    GROUP BY 1, 2
)
SELECT format('user %s has %s rewards for match %s, which is %s', user_id, coalesce(rewards, 0), match_id,
              CASE is_paid WHEN true THEN 'paid' WHEN false THEN 'unpaid' ELSE 'not settled' END),
       count(*) OVER ()
FROM finished
    FULL JOIN rewarded USING (user_id, match_id)
    LEFT JOIN settlements USING (user_id, match_id)
    LEFT JOIN waiting USING (user_id, match_id)
WHERE coalesce(rewards, 0) <> coalesce(is_paid::integer, 0) OR (is_paid IS NULL AND has_job IS NULL)
LIMIT $1
