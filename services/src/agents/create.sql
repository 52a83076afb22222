INSERT INTO agent_tokens (id, user_id, match_id, agent, name, token_hash)
SELECT $1, $2, $3, free, $4, $5
FROM generate_series(1, $6::integer) AS free
WHERE NOT EXISTS (SELECT FROM agent_tokens WHERE match_id = $3 AND agent = free)
ORDER BY free
LIMIT 1
RETURNING id, name, millis(created_at) AS created_at_ms, millis(last_used_at) AS last_used_at_ms
