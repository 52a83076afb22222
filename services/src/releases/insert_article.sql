INSERT INTO articles (id, kind, title_en, title_ru, body_en, body_ru) VALUES ($1, $2, $3, $4, $5, $6)
RETURNING millis(published_at)
