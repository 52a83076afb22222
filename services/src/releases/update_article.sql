UPDATE articles SET kind = $2, title_en = $3, title_ru = $4, body_en = $5, body_ru = $6 WHERE id = $1
RETURNING millis(published_at)
