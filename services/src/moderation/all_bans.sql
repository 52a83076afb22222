SELECT user_id, true AS is_banned, millis(until) AS until_ms FROM active_bans
