SELECT id, name, tag, icon, territory
FROM territory_holdings JOIN teams ON id = team_id AND NOT is_disbanded
WHERE week = (SELECT max(week) FROM territory_weeks)
