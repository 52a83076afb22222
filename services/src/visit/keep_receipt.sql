WITH forgotten AS (
    DELETE FROM receipts WHERE user_id = $1 AND at < now() - make_interval(days => $5)
)
INSERT INTO receipts (user_id, key, fingerprint, reply, is_refusal) VALUES ($1, $2, $3, $4, $6)
