WITH batch AS (
    SELECT other_id FROM conversations WHERE user_id = $1 LIMIT $2
), theirs AS (
    DELETE FROM conversations WHERE user_id IN (SELECT other_id FROM batch) AND other_id = $1
)
DELETE FROM conversations WHERE user_id = $1 AND other_id IN (SELECT other_id FROM batch)
