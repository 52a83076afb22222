SELECT game, version, millis(stored_at) AS stored_at_ms, published_at IS NOT NULL AS is_published
FROM content_versions LEFT JOIN published_content USING (game, version)
ORDER BY stored_at DESC
LIMIT $1
