-- Returns no row without such a checkpoint, and false if the user is engaged. The caller then rolls it back.
WITH created AS (
    INSERT INTO matches (id, game, queue, rules_version, content_version, setup, checkpoint)
    SELECT $1, game, queue, rules_version, content_version, setup, checkpoint FROM checkpoints
    WHERE user_id = $2 AND game = $3 AND name = $4
    RETURNING id, game, queue
), seated AS (
    INSERT INTO seats (match_id, seat, user_id) SELECT id, 0, $2 FROM created
), engaged AS (
    INSERT INTO engagements (user_id, game, queue, match_id) SELECT $2, game, queue, id FROM created
    ON CONFLICT DO NOTHING
    RETURNING user_id
), told AS (
    INSERT INTO jobs (kind, target) SELECT 'refresh_session', user_id FROM engaged
)
SELECT EXISTS (SELECT FROM engaged) FROM created
