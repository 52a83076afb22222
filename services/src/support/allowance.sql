SELECT count(*) FILTER (WHERE closed_at IS NULL),
       count(*) FILTER (WHERE opened_at > now() - interval '1 day'),
       count(*) FILTER (WHERE closed_at IS NULL AND sanction_id = $3) > 0
FROM support_tickets
WHERE user_id = $1 AND kind = $2
