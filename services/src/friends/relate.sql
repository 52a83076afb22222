WITH ended AS (
    DELETE FROM relations WHERE user_id = $1 AND other_id = $2 AND $3::relation IS NULL
)
INSERT INTO relations (user_id, other_id, relation)
SELECT $1, $2, $3 WHERE $3 IS NOT NULL
ON CONFLICT (user_id, other_id) DO UPDATE SET relation = excluded.relation
