SELECT id, user_id, session, epoch FROM revocations WHERE at > now() - $1 * interval '1 millisecond'
