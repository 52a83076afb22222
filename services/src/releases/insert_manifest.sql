INSERT INTO manifests (channel, sequence, version, min_version, previous, issued_at, manifest, signature, public_key)
VALUES ($1, $2, $3, $4, $5, from_millis($6), $7, $8, $9)
