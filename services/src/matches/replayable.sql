SELECT id, state FROM matches
WHERE id < $1 AND (state <> 'finished' OR archive IS NOT NULL)
ORDER BY id DESC
LIMIT $2
