SELECT user_id, role, joined_ms, coalesce(xp, 0) AS week_xp, coalesce(control, 0) AS week_control
FROM team_members LEFT JOIN (
    SELECT user_id, sum(xp) AS xp, sum(control) AS control FROM team_contributions
    WHERE team_id = $1 AND week = $2 GROUP BY user_id
) AS earned USING (user_id)
WHERE team_id = $1
ORDER BY role DESC, joined_ms, user_id
