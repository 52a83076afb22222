-- Whether another user may be counting on them: in a queue, at a table, or checked in to an event.
SELECT EXISTS (
    SELECT FROM engagements AS own
    WHERE user_id = $1
      AND (match_id IS NULL OR EXISTS (SELECT FROM seats WHERE match_id = own.match_id AND user_id <> $1))
)
