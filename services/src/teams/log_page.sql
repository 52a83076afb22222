SELECT team_id, number, at_ms, kind, actor, subject, detail
FROM team_log
WHERE team_id = $1 AND number < $2
ORDER BY number DESC
LIMIT $3
