-- A flag of a shared device or address names it, so it goes once no sighting does.
DELETE FROM flags WHERE id = ANY(ARRAY(
    SELECT id FROM flags
    WHERE kind IN (1, 2) AND raised_at < from_millis($1)
      AND NOT EXISTS (SELECT FROM sightings WHERE sightings.kind IN ('address', 'device') AND value = subject)
    LIMIT $2
    FOR UPDATE SKIP LOCKED
))
