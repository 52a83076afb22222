SELECT id, name, tag, icon, motto, is_open, xp, rating, target, founded_ms, transferred_ms, position,
       (SELECT count(*) FROM team_members WHERE team_id = placed.id) AS members
FROM (
    SELECT *, row_number() OVER (ORDER BY -rating, -xp, id) AS position FROM teams WHERE NOT is_disbanded
) AS placed
WHERE position > $1 AND (is_open OR NOT $2)
  -- A skeleton has no case, whatever the database's locale.
  AND (strpos(name_skeleton, $3) > 0 OR strpos(tag_skeleton, $3) > 0 OR strpos(lower(name || ' ' || tag), lower($4)) > 0)
ORDER BY position
LIMIT $5
