INSERT INTO nodes (incarnation, name, address, version, expires_at, schema_version, rules)
VALUES ($1, $2, $3, $4, clock_timestamp() + $5 * interval '1 millisecond', $6, $7)
