WITH fenced AS (
    SELECT fence($1, $2) AS held
), players AS (
    SELECT queue FROM engagements WHERE game = $3 AND match_id IS NULL
    UNION ALL
    SELECT queue FROM matches JOIN seats ON match_id = id WHERE id >= $6 AND game = $3
), busiest AS (
    SELECT queue FROM players WHERE queue = ANY($5)
    GROUP BY queue
    HAVING count(*) > (SELECT count(*) FROM players WHERE queue = $4)
    ORDER BY count(*) DESC, queue
    LIMIT 1
), offered AS (
    UPDATE engagements SET suggested = (SELECT queue FROM busiest)
    WHERE game = $3 AND queue = $4 AND match_id IS NULL AND queued_at <= from_millis($7)
      AND suggested IS DISTINCT FROM (SELECT queue FROM busiest) AND (SELECT held FROM fenced)
    RETURNING user_id
), told AS (
    INSERT INTO jobs (kind, target) SELECT 'refresh_session', user_id FROM offered
)
SELECT held FROM fenced
