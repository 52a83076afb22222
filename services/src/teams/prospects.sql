SELECT id, name, tag, icon, is_invitation, expires_ms
FROM team_requests JOIN teams ON id = team_id
WHERE user_id = $1 AND expires_ms > $2
ORDER BY expires_ms, id
