INSERT INTO ticket_messages (ticket_id, author, is_from_staff, text) VALUES ($1, $2, $3, $4)
