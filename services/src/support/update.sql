UPDATE support_tickets
SET desk = $2, status = $3, assignee = $4,
    -- A running clock is never put back, however often the ticket is moved or added to.
    due_at = CASE WHEN $5::bigint IS NOT NULL THEN least(due_at, now() + $5 * interval '1 millisecond') END,
    closed_at = CASE WHEN $6 THEN coalesce(closed_at, now()) END
WHERE id = $1
