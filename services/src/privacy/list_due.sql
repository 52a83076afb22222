SELECT id FROM users
WHERE deleted_at IS NOT NULL AND erased_at IS NULL AND shard_of(id) = ANY($1)
ORDER BY deleted_at
LIMIT $2
