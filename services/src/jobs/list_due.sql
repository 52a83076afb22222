SELECT id, kind, target, subject, attempts
FROM jobs
WHERE failed_at IS NULL AND run_at <= now() AND shard_of(target) = ANY($1)
ORDER BY run_at
LIMIT $2
