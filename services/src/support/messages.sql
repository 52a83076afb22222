SELECT author, is_from_staff, text, millis(at) AS at_ms FROM ticket_messages WHERE ticket_id = $1 ORDER BY id
