UPDATE users
SET reset_code_hash = $2, reset_expires_at = now() + $3 * interval '1 millisecond', reset_disables_totp = $4
WHERE id = $1
