SELECT user_id, entry, profile, millis(queued_at) AS queued_at_ms
FROM engagements
WHERE game = $1 AND queue = $2 AND match_id IS NULL
ORDER BY queued_at
