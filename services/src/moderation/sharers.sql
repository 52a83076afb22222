SELECT user_id FROM sightings
WHERE kind = $1 AND value = $2 AND last_at > now() - make_interval(days => $3)
ORDER BY last_at DESC
LIMIT 20
