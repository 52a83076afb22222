UPDATE tournament_awards SET is_paid = true
WHERE tournament_id = $1 AND user_id = $2 AND NOT is_paid
RETURNING xp, prize
