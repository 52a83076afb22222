WITH fenced AS (
    SELECT fence($1, $2) AS held
), removed AS (
    DELETE FROM engagements
    WHERE game = $3 AND queue = $4 AND user_id = ANY($5) AND match_id IS NULL
      AND (SELECT held FROM fenced)
    RETURNING user_id
), told AS (
    INSERT INTO jobs (kind, target) SELECT 'refresh_session', user_id FROM removed
)
SELECT held FROM fenced
