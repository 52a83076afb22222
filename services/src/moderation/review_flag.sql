UPDATE flags SET verdict = $2, note = $3, reviewed_at = coalesce(reviewed_at, now()) WHERE id = $1
