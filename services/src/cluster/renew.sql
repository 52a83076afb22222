-- A lapsed lease stays lapsed: a successor may already be acting on it.
UPDATE nodes
SET renewed_at = clock_timestamp(),
    expires_at = clock_timestamp() + $2 * interval '1 millisecond'
WHERE incarnation = $1 AND expires_at > clock_timestamp()
