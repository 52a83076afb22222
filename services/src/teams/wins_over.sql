SELECT count(*) FROM team_contributions
WHERE team_id = $1 AND week = $2 AND user_id = $3 AND opponent = $4 AND control > 0
