SELECT (SELECT relation FROM relations WHERE user_id = $1 AND other_id = $2),
       (SELECT relation FROM relations WHERE user_id = $2 AND other_id = $1)
FROM users
WHERE id = $2 AND deleted_at IS NULL
