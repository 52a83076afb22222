WITH fenced AS (
    SELECT fence($1, $2) AS held, $5::bytea IS NOT NULL AS archived
), finished AS (
    UPDATE matches
    SET state = 'finished', finished_at = from_millis($6), outcome = $4, archive = $5,
        setup = CASE WHEN NOT archived THEN setup END,
        snapshot = CASE WHEN NOT archived THEN snapshot END,
        checkpoint = CASE WHEN NOT archived THEN checkpoint END
    FROM fenced
    WHERE id = $3 AND state <> 'finished' AND held
    RETURNING id, archived
), cleared AS (
    DELETE FROM journal WHERE match_id = (SELECT id FROM finished WHERE archived)
), engaged AS MATERIALIZED (
    -- Locked first, so that a tournament which lets its player go at this moment is seen to have.
    SELECT user_id, game, tournament_id FROM engagements WHERE match_id = (SELECT id FROM finished)
    ORDER BY user_id FOR UPDATE
), freed AS (
    DELETE FROM engagements WHERE (user_id, game) IN (SELECT user_id, game FROM engaged WHERE tournament_id IS NULL)
), kept AS (
    UPDATE engagements SET match_id = NULL
    WHERE (user_id, game) IN (SELECT user_id, game FROM engaged WHERE tournament_id IS NOT NULL)
), told AS (
    INSERT INTO jobs (kind, target, subject)
    SELECT 'settle_match', user_id, match_id FROM seats WHERE match_id = (SELECT id FROM finished)
    UNION ALL
    SELECT 'report_match', tournament_id, match_id FROM tournament_matches WHERE match_id = (SELECT id FROM finished)
)
SELECT held FROM fenced
