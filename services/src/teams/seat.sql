-- Changes no row if another team has the user, or is taking them at this moment and then commits.
INSERT INTO team_members (user_id, team_id, role, joined_ms) VALUES ($1, $2, $3, $4)
ON CONFLICT (user_id) DO UPDATE SET role = $3 WHERE team_members.team_id = $2
