UPDATE tournaments SET revision = revision + 1, epoch = $3, state = $4, awake_ms = $5, summary = $6
WHERE id = $1 AND revision = $2
RETURNING revision
