WITH hidden AS (
    UPDATE chat_messages SET deleted_by = $2 WHERE id = $1 AND deleted_by IS NULL RETURNING id
)
SELECT channel, author, EXISTS (SELECT FROM hidden) FROM chat_messages WHERE id = $1
