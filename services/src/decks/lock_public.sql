SELECT user_id, views, likes FROM decks
WHERE id = $1 AND is_public AND NOT hides(user_id, 'decks', $2)
FOR NO KEY UPDATE
