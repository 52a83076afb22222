WITH fenced AS (
    SELECT fence($1, $2) AS held
), added AS (
    INSERT INTO engagements AS existing (game, queue, user_id, entry, deck_id)
    SELECT $3, $4, $5, $6, $8 FROM fenced WHERE held
    ON CONFLICT (user_id, game) DO UPDATE
        SET queue = excluded.queue, entry = excluded.entry, deck_id = excluded.deck_id,
            queued_at = excluded.queued_at
        WHERE existing.match_id IS NULL
          AND existing.queued_at < now() - $7 * interval '1 millisecond'
    RETURNING user_id, queued_at
), told AS (
    INSERT INTO jobs (kind, target) SELECT 'refresh_session', user_id FROM added
)
SELECT held, (SELECT millis(queued_at) FROM added) AS queued_at_ms FROM fenced
