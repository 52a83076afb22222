SELECT id, kind, subject, user_ids, evidence, millis(raised_at) AS raised_at_ms, verdict, note
FROM flags
WHERE (reviewed_at IS NOT NULL) = $1 AND id < $2
ORDER BY id DESC
LIMIT $3
