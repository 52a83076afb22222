SELECT EXISTS (SELECT FROM team_log WHERE team_id = $1 AND subject = $2 AND kind = $3 AND at_ms > $4)
