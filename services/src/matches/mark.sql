WITH fenced AS (
    SELECT fence($1, $2) AS held
), marked AS (
    UPDATE matches SET state = 'live', parked_reason = $4
    WHERE id = $3 AND state <> 'finished' AND (SELECT held FROM fenced)
)
SELECT held FROM fenced
