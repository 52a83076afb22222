WITH fenced AS (
    SELECT fence($1, $2) AS held
), instance AS (
    SELECT game, rules_version, content_version, queue, setup FROM matches
    WHERE id = $3 AND state <> 'finished' AND (SELECT held FROM fenced)
), users AS (
    SELECT seat, user_id FROM seats WHERE match_id = $3
), profiled AS (
    INSERT INTO game_profiles (user_id, game, profile)
    SELECT user_id, game, profile
    FROM instance, unnest($4::smallint[], $5::bytea[]) AS changed (seat, profile) JOIN users USING (seat)
    ON CONFLICT (user_id, game) DO UPDATE SET profile = excluded.profile
), saved AS (
    INSERT INTO checkpoints (user_id, game, name, rules_version, content_version, queue, setup, checkpoint, saved_at)
    SELECT user_id, game, name, rules_version, content_version, queue, setup, checkpoint, from_millis(at_ms)
    FROM instance, users, unnest($6::text[], $7::bytea[], $8::bigint[]) AS reached (name, checkpoint, at_ms)
    WHERE (SELECT count(*) FROM users) = 1
    ON CONFLICT (user_id, game, name) DO UPDATE
        SET rules_version = excluded.rules_version, content_version = excluded.content_version, queue = excluded.queue,
            setup = excluded.setup, checkpoint = excluded.checkpoint, saved_at = excluded.saved_at
    RETURNING user_id, game
), displaced AS (
    DELETE FROM checkpoints WHERE (user_id, game, name) IN (
        SELECT user_id, game, name FROM checkpoints
        WHERE (user_id, game) IN (SELECT user_id, game FROM saved) AND name <> ALL($6)
        ORDER BY saved_at DESC, name
        OFFSET greatest(0, $9::integer - cardinality($6))
    )
)
SELECT held FROM fenced
