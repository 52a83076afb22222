SELECT id, login, role, totp_secret IS NOT NULL AS has_totp,
       password_hash, totp_secret, session_epoch, kept_session
FROM (SELECT * FROM users WHERE deleted_at IS NULL) AS users
