WHERE $1 IN (0, desk) AND (closed_at IS NOT NULL) = $2 AND ($3::uuid IS NULL OR assignee = $3)
ORDER BY due_at NULLS LAST, id DESC
OFFSET $4 LIMIT $5
