SELECT id, user_id, kind, desk, status, subject, reported_user, match_id, sanction_id, assignee,
       millis(opened_at) AS opened_at_ms, millis(due_at) AS due_at_ms
FROM support_tickets
