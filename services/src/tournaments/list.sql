SELECT id, summary FROM tournaments WHERE (state = 'open') = $1 AND id < $2 ORDER BY id DESC LIMIT $3
