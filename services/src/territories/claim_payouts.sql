UPDATE territory_payouts SET is_paid = true
FROM teams
WHERE user_id = $1 AND NOT is_paid AND id = team_id
RETURNING id, name, tag, icon, week, gold, dust
