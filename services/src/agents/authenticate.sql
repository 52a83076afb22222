WITH used AS (
    UPDATE agent_tokens SET last_used_at = now()
    WHERE token_hash = $1 AND (last_used_at IS NULL OR last_used_at < now() - interval '1 minute')
)
SELECT token.id AS token_id, token.user_id, token.match_id, token.agent
FROM agent_tokens AS token
JOIN matches ON matches.id = token.match_id
WHERE token.token_hash = $1 AND matches.game = $2
