UPDATE jobs
SET attempts = $2, last_error = $3,
    run_at = now() + $4 * interval '1 millisecond',
    failed_at = CASE WHEN $5 THEN now() END
WHERE id = $1
