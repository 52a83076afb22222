UPDATE decks
SET name = $3, format = $4, for_tournaments = $5, cards = $6, is_public = $7, guide = $8, updated_at = now()
WHERE id = $1 AND user_id = $2
