INSERT INTO chat_messages (channel, author, sent_at_ms, text)
SELECT 'global', $1, millis(now() - make_interval(days => $3)), 'hush ' || number
FROM generate_series(1, $2) AS number
