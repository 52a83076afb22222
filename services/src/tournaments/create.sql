INSERT INTO tournaments (id, organizer, state, revision, awake_ms, summary) VALUES ($1, $2, 'open', 0, $3, $4)
