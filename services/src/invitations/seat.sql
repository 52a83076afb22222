-- Returns how many of the users were free. Unless all were, the caller rolls it back.
WITH created AS (
    INSERT INTO matches (id, game, queue, stakes, rules_version, content_version, setup)
    VALUES ($1, $2, $3, $4, $5, $6, $7)
), seated AS (
    INSERT INTO seats (match_id, seat, user_id)
    SELECT $1, place - 1, user_id FROM unnest($8::uuid[]) WITH ORDINALITY AS users (user_id, place)
), engaged AS (
    INSERT INTO engagements (user_id, game, queue, match_id)
    SELECT user_id, $2, $3, $1 FROM unnest($8::uuid[]) AS user_id ORDER BY user_id
    ON CONFLICT DO NOTHING
    RETURNING user_id
)
SELECT count(*) FROM engaged
