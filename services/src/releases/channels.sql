SELECT own.channel, own.sequence, own.version, own.min_version, own.previous, own.public_key,
       millis(own.issued_at) AS issued_at_ms, coalesce(earlier.version, '') AS previous_version
FROM manifests AS own LEFT JOIN manifests AS earlier ON earlier.channel = own.channel AND earlier.sequence = own.previous
WHERE own.channel = $1 AND own.sequence <= $2
ORDER BY own.sequence DESC
LIMIT 1
