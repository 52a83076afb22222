INSERT INTO support_tickets (id, user_id, kind, desk, status, subject, reported_user, match_id, sanction_id, client_log, due_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, now() + $11::bigint * interval '1 millisecond')
