DELETE FROM sightings WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM sightings WHERE last_at < from_millis($1) ORDER BY last_at LIMIT $2 FOR UPDATE SKIP LOCKED
))
