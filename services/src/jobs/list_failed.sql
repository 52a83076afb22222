SELECT id, kind, target, attempts, coalesce(last_error, '') AS last_error,
       millis(failed_at) AS failed_at_ms
FROM jobs
WHERE failed_at IS NOT NULL
ORDER BY failed_at DESC
LIMIT $1
