-- No login has a colon, so nobody can ask for this one.
WITH revoked AS (
    DELETE FROM agent_tokens WHERE user_id = $1
)
UPDATE users
SET deleted_at = now(), login = '', login_folded = 'deleted:' || id, login_skeleton = 'deleted:' || id,
    password_hash = '', totp_secret = NULL, reset_code_hash = NULL
WHERE id = $1
