-- Ids grow with time, so only the lowest are looked at.
WITH batch AS (
    SELECT id, channel FROM chat_messages
    WHERE id = ANY(ARRAY(SELECT id FROM chat_messages ORDER BY id LIMIT $2)) AND sent_at_ms < $1
    FOR UPDATE SKIP LOCKED
), sides AS (
    SELECT id, split_part(channel, ':', side)::uuid AS user_id FROM batch, generate_series(2, 3) AS side
    WHERE channel LIKE 'direct:%'
), ended AS (
    DELETE FROM conversations WHERE (user_id, last_message_id) IN (SELECT user_id, id FROM sides)
)
DELETE FROM chat_messages WHERE id = ANY(ARRAY(SELECT id FROM batch))
