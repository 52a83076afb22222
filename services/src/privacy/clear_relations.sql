WITH ended AS (
    DELETE FROM relations WHERE (user_id, other_id) IN (
        SELECT user_id, other_id FROM relations WHERE user_id = $1 OR other_id = $1 LIMIT $2
    )
    RETURNING CASE user_id WHEN $1 THEN other_id ELSE user_id END AS other
)
INSERT INTO jobs (kind, target) SELECT 'refresh_session', other FROM ended
