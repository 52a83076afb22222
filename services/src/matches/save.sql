WITH fenced AS (
    SELECT fence($1, $2) AS held
), saved AS (
    UPDATE matches SET snapshot = $4, snapshot_position = $5, state = $7
    WHERE id = $3 AND state <> 'finished' AND (SELECT held FROM fenced)
    RETURNING id
), compacted AS (
    DELETE FROM journal WHERE $6 AND match_id = (SELECT id FROM saved) AND position <= $5
)
SELECT held FROM fenced
