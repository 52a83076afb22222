WHERE ($1::uuid IS NULL OR user_id = $1) AND (is_active OR NOT $2) AND (kind = 'mute' OR $3) AND id < $4
ORDER BY id DESC
LIMIT $5
