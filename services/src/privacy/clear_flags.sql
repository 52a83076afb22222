-- A flag of a shared device or address would still tell which one was theirs.
UPDATE flags SET user_ids = array_remove(user_ids, $1)
WHERE id = ANY(ARRAY(SELECT id FROM flags WHERE kind IN (1, 2) AND user_ids @> ARRAY[$1::uuid] LIMIT $2))
