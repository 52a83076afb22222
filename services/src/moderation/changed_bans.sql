SELECT DISTINCT changed.user_id, active.user_id IS NOT NULL AS is_banned, millis(active.until) AS until_ms
FROM sanctions AS changed LEFT JOIN active_bans AS active ON active.user_id = changed.user_id
WHERE kind = 'ban' AND coalesce(lifted_at, imposed_at) > now() - $1 * interval '1 millisecond'
