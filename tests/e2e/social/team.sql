-- A team with the tag Q4, of these users. The first leads it.
WITH team AS (
    INSERT INTO teams (id, name, tag, name_skeleton, tag_skeleton, icon, is_open, founded_ms)
    VALUES (gen_random_uuid(), 'Quadrifoglio', 'Q4', 'quadrifoglio', 'q4', 'shield', true, 0)
    RETURNING id
)
INSERT INTO team_members (user_id, team_id, role, joined_ms)
SELECT user_id, id, CASE place WHEN 1 THEN 'leader' ELSE 'member' END::team_role, 0
FROM team, unnest($1::uuid[]) WITH ORDINALITY AS members (user_id, place)
RETURNING team_id
