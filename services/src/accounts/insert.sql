INSERT INTO users (id, login, login_folded, login_skeleton, password_hash, role, totp_secret)
VALUES ($1, $2, $3, $4, $5, $6, $7)
ON CONFLICT DO NOTHING
