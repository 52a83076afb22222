WITH fenced AS (
    SELECT fence($1, $2) AS held
), added AS (
    INSERT INTO engagements AS existing (game, queue, user_id, entry, deck_id, profile, queued_at)
    SELECT $3, $4, user_id, entry, deck_id, profile, from_millis(queued_at_ms)
    FROM fenced, unnest($6::uuid[], $7::bytea[], $8::uuid[], $9::bytea[], $10::bigint[])
        AS ticket (user_id, entry, deck_id, profile, queued_at_ms)
    WHERE held
    -- Two queues that are given the same users must not wait for each other.
    ORDER BY user_id
    ON CONFLICT (user_id, game) DO UPDATE
        SET queue = excluded.queue, entry = excluded.entry, deck_id = excluded.deck_id,
            profile = excluded.profile, queued_at = excluded.queued_at, suggested = NULL
        WHERE existing.entry IS NOT NULL
          AND existing.queued_at < excluded.queued_at - $5 * interval '1 millisecond'
    RETURNING user_id
), told AS (
    INSERT INTO jobs (kind, target) SELECT 'refresh_session', user_id FROM added
)
SELECT held, ARRAY(SELECT user_id FROM added) AS added FROM fenced
