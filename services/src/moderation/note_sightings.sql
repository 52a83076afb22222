WITH active AS (
    INSERT INTO active_days (day, user_id) VALUES ((now() AT TIME ZONE 'UTC')::date, $1) ON CONFLICT DO NOTHING
)
INSERT INTO sightings (user_id, kind, value)
SELECT $1, kind, value FROM (VALUES ('address', $2::text), ('device', $3::text)) AS seen (kind, value)
WHERE value IS NOT NULL
ON CONFLICT (user_id, kind, value) DO UPDATE SET last_at = now()
