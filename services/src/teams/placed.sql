SELECT id, name, tag, icon, motto, is_open, xp, rating, target, founded_ms, transferred_ms,
       (SELECT count(*) FROM team_members WHERE team_id = $1) AS members, (
    SELECT count(*) FROM teams AS other
    WHERE NOT other.is_disbanded AND (-other.rating, -other.xp, other.id) <= (-teams.rating, -teams.xp, teams.id)
) AS position
FROM teams
WHERE id = $1 AND NOT is_disbanded
