UPDATE active_sanctions SET lifted_at = now(), lift_reason = $2 WHERE id = $1 RETURNING user_id, kind
