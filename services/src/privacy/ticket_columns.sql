kind, status, subject, client_log, opened_at, closed_at, (
    SELECT json_agg(json_build_object('at', at, 'is_from_staff', is_from_staff, 'text', text) ORDER BY message.id)
    FROM ticket_messages AS message WHERE ticket_id = support_tickets.id
) AS messages
