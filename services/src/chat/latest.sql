SELECT channel, sent_at_ms, text FROM chat_messages WHERE author = $1 ORDER BY id DESC LIMIT $2
