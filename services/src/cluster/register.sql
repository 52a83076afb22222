INSERT INTO nodes (incarnation, name, address, version, expires_at, schema_version)
VALUES ($1, $2, $3, $4, clock_timestamp() + $5 * interval '1 millisecond', $6)
