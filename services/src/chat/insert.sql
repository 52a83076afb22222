INSERT INTO chat_messages (channel, author, sent_at_ms, text) VALUES ($1, $2, $3, $4) RETURNING id
