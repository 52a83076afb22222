SELECT id, channel, author, sent_at_ms, text, deleted_by IS NOT NULL AS is_deleted FROM chat_messages
