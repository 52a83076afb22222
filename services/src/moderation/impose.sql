WITH replaced AS (
    UPDATE active_sanctions SET lifted_at = now(), lift_reason = 'replaced' WHERE user_id = $2 AND kind = $3
)
INSERT INTO sanctions (id, user_id, kind, reason, staff, until)
VALUES ($1, $2, $3, $4, $5, now() + $6::bigint * interval '1 millisecond')
