-- A deck that has its slot keeps it, even if the limit has since been lowered.
SELECT count(*), coalesce(bool_or(id = $2), false)
FROM decks
WHERE user_id = $1 AND for_tournaments = $3 AND (for_tournaments OR format = $4)
