UPDATE standings SET is_closed = true
WHERE user_id = $1 AND season < $2 AND NOT is_closed
RETURNING format, season, stars
