SELECT user_id, is_invitation, expires_ms FROM team_requests
WHERE team_id = $1 AND expires_ms > $2
ORDER BY expires_ms, user_id
