-- No row if the user has no team, or played a teammate.
SELECT team_id, target, EXISTS (
    SELECT FROM tournament_matches JOIN team_entries AS entry USING (tournament_id)
    WHERE match_id = $3 AND entry.user_id = $1 AND entry.team_id = teams.id
) AS is_squad
FROM team_members JOIN teams ON id = team_id
WHERE user_id = $1
  AND NOT EXISTS (SELECT FROM team_members AS other WHERE other.user_id = $2 AND other.team_id = teams.id)
