-- What no one team's log can show. $1 has the tags of the teams whose members never change.
WITH standing AS (
    SELECT user_id, team_id FROM team_members JOIN teams ON id = team_id WHERE tag = ANY($1)
)
SELECT format('%s teams have the tag %s', count(*), tag) FROM teams WHERE NOT is_disbanded GROUP BY tag HAVING count(*) > 1
UNION ALL
SELECT format('match %s earned nothing for the team of %s', match_id, user_id)
FROM standing JOIN settlements USING (user_id) LEFT JOIN team_contributions AS earned USING (user_id, match_id)
WHERE is_paid AND earned.xp IS NULL AND 1 = (
    SELECT count(*) FROM seats JOIN standing AS seated USING (user_id)
    WHERE seats.match_id = settlements.match_id AND seated.team_id = standing.team_id
)
UNION ALL
SELECT format('team %s has %s control of the %s that it earned', team_id, coalesce(held, 0), coalesce(earned, 0))
FROM (SELECT team_id, sum(control) AS held FROM territory_control GROUP BY 1) AS tallied
    FULL JOIN (SELECT team_id, sum(control) AS earned FROM team_contributions GROUP BY 1) AS won USING (team_id)
WHERE coalesce(held, 0) <> coalesce(earned, 0)
