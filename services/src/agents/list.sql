SELECT id, name, millis(created_at) AS created_at_ms, millis(last_used_at) AS last_used_at_ms
FROM agent_tokens
WHERE user_id = $1 AND match_id = $2
ORDER BY created_at
