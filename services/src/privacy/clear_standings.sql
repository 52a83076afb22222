DELETE FROM standings
WHERE user_id = $1 AND (format, season) IN (
    SELECT format, season FROM standings WHERE user_id = $1 AND NOT is_closed LIMIT $2
)
