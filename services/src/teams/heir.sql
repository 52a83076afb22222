SELECT user_id FROM team_members
WHERE team_id = $1 AND role <> 'leader'
ORDER BY role DESC, joined_ms, user_id
LIMIT 1
