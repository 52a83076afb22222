INSERT INTO team_log (team_id, number, at_ms, kind, actor, subject, detail)
VALUES ($1, (SELECT coalesce(max(number), 0) + 1 FROM team_log WHERE team_id = $1), $2, $3, $4, $5, $6)
RETURNING team_id, number, at_ms, kind, actor, subject, detail
