INSERT INTO decks (id, user_id, name, format, for_tournaments, cards, is_public, guide)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
