INSERT INTO conversations (user_id, other_id, last_message_id) VALUES ($1, $2, $3), ($2, $1, $3)
ON CONFLICT (user_id, other_id) DO UPDATE SET last_message_id = $3
