WITH fenced AS (
    SELECT fence($1, $2) AS held
), added AS (
    INSERT INTO engagements AS existing (game, queue, user_id, entry, deck_id, profile, queued_at)
    SELECT $3, $4, $5, $6, $8, $9, from_millis($10) FROM fenced WHERE held
    ON CONFLICT (user_id, game) DO UPDATE
        SET queue = excluded.queue, entry = excluded.entry, deck_id = excluded.deck_id,
            profile = excluded.profile, queued_at = excluded.queued_at, suggested = NULL
        WHERE existing.entry IS NOT NULL
          AND existing.queued_at < excluded.queued_at - $7 * interval '1 millisecond'
    RETURNING user_id
), told AS (
    INSERT INTO jobs (kind, target) SELECT 'refresh_session', user_id FROM added
)
SELECT held, EXISTS (SELECT FROM added) AS added FROM fenced
