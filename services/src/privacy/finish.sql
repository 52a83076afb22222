WITH erased AS (
    UPDATE users SET erased_at = now() WHERE id = $1 AND erased_at IS NULL RETURNING id
)
INSERT INTO jobs (kind, target, subject)
SELECT 'forget_entrant', tournament_id, id
FROM erased, tournament_parts
WHERE part = 1 AND listed_users(body) ? $1::text
