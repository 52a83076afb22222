WHERE channel = $3 AND id < $1 AND deleted_by IS NULL
  AND author NOT IN (SELECT other_id FROM relations WHERE user_id = $4 AND relation = 'blocked')
ORDER BY id DESC
LIMIT $2
