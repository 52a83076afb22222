SELECT id, login, login_folded, role, totp_secret IS NOT NULL AS has_totp, millis(created_at) AS created_at_ms,
       (SELECT millis(max(last_at)) FROM sightings WHERE user_id = users.id) AS seen_at_ms,
       EXISTS (SELECT FROM active_mutes WHERE user_id = users.id) AS is_muted,
       EXISTS (SELECT FROM active_bans WHERE user_id = users.id) AS is_banned
FROM users
WHERE (role <> 'player' OR NOT $2) AND login_folded > $3
