INSERT INTO teams (id, name, tag, name_skeleton, tag_skeleton, icon, motto, is_open, founded_ms)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
ON CONFLICT (id) DO UPDATE
SET name = $2, tag = $3, name_skeleton = $4, tag_skeleton = $5, icon = $6, motto = $7, is_open = $8
