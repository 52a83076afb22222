-- One who is in a match keeps their seat until it ends. The rows are locked first, as a match may be ending now.
WITH held AS MATERIALIZED (
    SELECT user_id, match_id FROM engagements WHERE user_id = ANY($2) AND tournament_id = $1
    ORDER BY user_id FOR UPDATE
), freed AS (
    DELETE FROM engagements WHERE tournament_id = $1 AND user_id IN (SELECT user_id FROM held WHERE match_id IS NULL)
), playing AS (
    UPDATE engagements SET tournament_id = NULL
    WHERE tournament_id = $1 AND user_id IN (SELECT user_id FROM held WHERE match_id IS NOT NULL)
)
INSERT INTO jobs (kind, target) SELECT 'refresh_session', user_id FROM held
