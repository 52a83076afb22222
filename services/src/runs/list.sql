SELECT rules_version, content_version, checkpoint
FROM checkpoints
WHERE user_id = $1 AND game = $2 AND ($3::text IS NULL OR name = $3)
ORDER BY saved_at DESC, name
