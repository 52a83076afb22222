INSERT INTO played_decks (user_id, match_id, opponent, stakes, format, is_win, is_thrown, clan, cards, ended_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, from_millis($10))
