WITH ended AS (
    UPDATE users SET session_epoch = session_epoch + 1, kept_session = $2 WHERE id = $1
    RETURNING session_epoch
)
INSERT INTO revocations (user_id, session, epoch) SELECT $1, $2, session_epoch FROM ended
