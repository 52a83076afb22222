WITH batch AS (
    SELECT id FROM support_tickets WHERE user_id = $1 LIMIT $2
), messages AS (
    DELETE FROM ticket_messages WHERE ticket_id IN (SELECT id FROM batch)
)
DELETE FROM support_tickets WHERE id IN (SELECT id FROM batch)
