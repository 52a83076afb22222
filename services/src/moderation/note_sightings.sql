WITH active AS (
    INSERT INTO active_days (day, user_id) VALUES ((now() AT TIME ZONE 'UTC')::date, $1) ON CONFLICT DO NOTHING
), forgotten AS (
    -- Each call forgets more than it can add, so no sweep is needed.
    DELETE FROM sightings WHERE (user_id, kind, value) IN (
        SELECT user_id, kind, value FROM sightings
        WHERE last_at < now() - interval '90 days' AND user_id <> $1
        ORDER BY last_at LIMIT 10 FOR UPDATE SKIP LOCKED
    )
)
INSERT INTO sightings (user_id, kind, value)
SELECT $1, kind, value FROM (VALUES ('address', $2::text), ('device', $3::text)) AS seen (kind, value)
WHERE value IS NOT NULL
ON CONFLICT (user_id, kind, value) DO UPDATE SET last_at = now()
