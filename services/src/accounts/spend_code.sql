UPDATE users
SET reset_code_hash = NULL,
    totp_secret = CASE WHEN role = 'admin' OR NOT reset_disables_totp THEN totp_secret END
WHERE id = $1 AND reset_code_hash = $2 AND reset_expires_at > now()
