WITH dropped AS (
    DELETE FROM team_requests WHERE team_id = $1
)
UPDATE teams SET is_disbanded = true WHERE id = $1
