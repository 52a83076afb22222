INSERT INTO territory_control (week, territory, team_id, control, reached_ms)
SELECT $1, $2, $3, $4, $5 WHERE $4 > 0
ON CONFLICT (week, territory, team_id) DO UPDATE SET control = territory_control.control + $4, reached_ms = $5
