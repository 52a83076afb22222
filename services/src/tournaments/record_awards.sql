WITH awarded AS (
    INSERT INTO tournament_awards (tournament_id, user_id, place, xp, prize)
    SELECT $1, * FROM unnest($2::uuid[], $3::integer[], $4::integer[], $5::jsonb[])
    RETURNING user_id
)
INSERT INTO jobs (kind, target, subject) SELECT 'pay_award', user_id, $1 FROM awarded
