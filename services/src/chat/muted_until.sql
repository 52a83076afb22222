SELECT coalesce('until ' || to_char(until AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI "UTC"'), 'for good')
FROM active_mutes
WHERE user_id = $1
ORDER BY until DESC NULLS FIRST
LIMIT 1
