INSERT INTO settlements (user_id, match_id, is_paid, first_win, message) VALUES ($1, $2, $3, $4, $5)
