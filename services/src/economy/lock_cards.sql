INSERT INTO card_locks (user_id, holder, cards) VALUES ($1, $2, $3)
ON CONFLICT (user_id, holder) DO UPDATE SET cards = excluded.cards
