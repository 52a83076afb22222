SELECT id, name, tag, icon, motto, is_open, xp, rating, target, founded_ms, transferred_ms
FROM teams
WHERE id = $1 AND NOT is_disbanded
FOR NO KEY UPDATE
