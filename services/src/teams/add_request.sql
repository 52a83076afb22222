-- Returns how many of its kind the team and the user had before. If too many, the caller rolls it back.
WITH added AS (
    INSERT INTO team_requests (team_id, user_id, is_invitation, expires_ms) VALUES ($1, $2, $3, $5)
)
SELECT count(*) FILTER (WHERE team_id = $1), count(*) FILTER (WHERE user_id = $2)
FROM team_requests
WHERE (team_id = $1 OR user_id = $2) AND is_invitation = $3 AND expires_ms > $4
