INSERT INTO published_content AS published (game, version)
VALUES ($1, $2)
ON CONFLICT (game) DO UPDATE SET version = excluded.version, published_at = now()
    WHERE published.version <> excluded.version
