SELECT kind, value, millis(first_at) AS first_at_ms, millis(last_at) AS last_at_ms,
       ARRAY(
           SELECT user_id FROM sightings AS other
           WHERE other.kind = own.kind AND other.value = own.value AND other.user_id <> own.user_id
           ORDER BY other.last_at DESC LIMIT 10
       ) AS others
FROM sightings AS own
WHERE user_id = $1
ORDER BY last_at DESC, kind
LIMIT 100
