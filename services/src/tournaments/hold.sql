-- Returns how many of the users were free. Unless all were, the caller rolls it back.
WITH held AS (
    INSERT INTO engagements (user_id, game, queue, tournament_id)
    SELECT unnest($2::uuid[]), $3, $4, $1
    ON CONFLICT DO NOTHING
    RETURNING user_id
), told AS (
    INSERT INTO jobs (kind, target) SELECT 'refresh_session', user_id FROM held
)
SELECT count(*) FROM held
