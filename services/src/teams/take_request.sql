-- It clears away the team's expired ones too.
WITH taken AS (
    DELETE FROM team_requests WHERE team_id = $1 AND (user_id = $2 OR expires_ms <= $3)
    RETURNING is_invitation, expires_ms
)
SELECT is_invitation FROM taken WHERE expires_ms > $3
