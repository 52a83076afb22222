WITH fenced AS (
    SELECT fence($1, $2) AS held
), tickets AS (
    SELECT user_id, deck_id, profile FROM engagements
    WHERE game = $3 AND queue = $4 AND user_id = ANY($5) AND match_id IS NULL
      AND (SELECT held FROM fenced)
    FOR UPDATE
), created AS (
    INSERT INTO matches (id, game, queue, rules_version, content_version, setup, stakes)
    SELECT $6, $3, $4, $7, $8, $9, $10
    WHERE (SELECT count(*) FROM tickets) = cardinality($5)
    RETURNING id
), seated AS (
    INSERT INTO seats (match_id, seat, user_id, deck_id, profile)
    SELECT id, place - 1, user_id, deck_id, profile
    FROM created, unnest($5) WITH ORDINALITY AS users (user_id, place) JOIN tickets USING (user_id)
), engaged AS (
    UPDATE engagements SET match_id = created.id, entry = NULL, suggested = NULL
    FROM created
    WHERE game = $3 AND user_id = ANY($5)
    RETURNING user_id
), told AS (
    INSERT INTO jobs (kind, target) SELECT 'refresh_session', user_id FROM engaged
)
SELECT held, EXISTS (SELECT FROM created) AS seated FROM fenced
