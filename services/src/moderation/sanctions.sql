SELECT id, user_id, kind, reason, staff, millis(imposed_at) AS imposed_at_ms, millis(until) AS until_ms,
       millis(lifted_at) AS lifted_at_ms, lift_reason, is_active
FROM sanctions, LATERAL (SELECT lifted_at IS NULL AND (until IS NULL OR until > now()) AS is_active) AS standing
