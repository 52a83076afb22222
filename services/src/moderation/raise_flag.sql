INSERT INTO flags (kind, subject, user_ids, evidence)
SELECT $1, $2, $3, $4::bigint
WHERE NOT EXISTS (
    SELECT FROM flags
    WHERE kind = $1 AND subject = $2
      AND (reviewed_at > now() - interval '7 days' OR (reviewed_at IS NULL AND evidence >= $4))
)
ON CONFLICT (kind, subject) WHERE reviewed_at IS NULL
    DO UPDATE SET user_ids = excluded.user_ids, evidence = excluded.evidence
