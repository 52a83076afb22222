INSERT INTO polls (id, question_en, question_ru, choices_en, choices_ru, closes_at)
VALUES ($1, $2, $3, $4, $5, now() + make_interval(days => $6))
