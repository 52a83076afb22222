WITH ended AS (
    DELETE FROM invitations WHERE id IN (SELECT id FROM invitations WHERE host = $1 OR guest = $1 LIMIT $2)
    RETURNING CASE host WHEN $1 THEN guest ELSE host END AS other
)
INSERT INTO jobs (kind, target) SELECT 'refresh_session', other FROM ended
