SELECT id, kind, title_en, title_ru, body_en, body_ru, millis(published_at) AS published_at_ms
FROM articles
WHERE $1 IN (0, kind) AND id < $2
ORDER BY id DESC
LIMIT $3
