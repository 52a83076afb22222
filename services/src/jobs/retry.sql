UPDATE jobs
SET attempts = 0, run_at = now(), failed_at = NULL
WHERE failed_at IS NOT NULL AND id = coalesce($1, id)
