-- What they played alone is erased. A match with another user is that user's too, and is only no longer shared.
WITH played AS (
    SELECT match_id, shares_replay,
           (setup IS NOT NULL OR archive IS NOT NULL)
               AND NOT EXISTS (SELECT FROM seats WHERE match_id = own.match_id AND user_id <> $1) AS is_erased
    FROM seats AS own JOIN matches ON id = match_id
    WHERE user_id = $1 AND state = 'finished'
), batch AS (
    SELECT match_id, is_erased FROM played WHERE is_erased OR shares_replay LIMIT $2
), emptied AS (
    UPDATE matches SET setup = NULL, snapshot = NULL, checkpoint = NULL, archive = NULL
    WHERE id IN (SELECT match_id FROM batch WHERE is_erased)
), unjournaled AS (
    DELETE FROM journal WHERE match_id IN (SELECT match_id FROM batch WHERE is_erased)
)
UPDATE seats SET shares_replay = false WHERE user_id = $1 AND match_id IN (SELECT match_id FROM batch)
