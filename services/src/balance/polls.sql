SELECT id, question_en, question_ru, choices_en, choices_ru, millis(closes_at) AS closes_at_ms,
       closes_at <= now() AS is_closed,
       (SELECT choice FROM poll_votes WHERE poll_id = polls.id AND user_id = $1) AS own_choice,
       ARRAY(
           SELECT coalesce(tally[place], 0) FROM generate_subscripts(choices_en, 1) AS place ORDER BY place
       ) AS votes,
       EXISTS (SELECT FROM users WHERE users.id = $1 AND role = 'admin') AS is_admin
FROM polls
