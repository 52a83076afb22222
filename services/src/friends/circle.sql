SELECT relation, id, login, team_tag
FROM (
    SELECT relation, other_id AS person_id FROM relations WHERE user_id = $1
    UNION ALL (
        SELECT NULL, user_id FROM relations WHERE other_id = $1 AND relation = 'asked' ORDER BY since DESC LIMIT $2
    )
) AS circle
    CROSS JOIN LATERAL (SELECT id, login, team_tag FROM people WHERE id = person_id LIMIT 1) AS person
ORDER BY lower(login)
