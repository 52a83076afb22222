-- No job is waiting, every deleted account has been erased, and every live match has been started.
SELECT NOT EXISTS (SELECT FROM jobs)
   AND NOT EXISTS (SELECT FROM users WHERE deleted_at IS NOT NULL AND erased_at IS NULL)
   AND NOT EXISTS (
       SELECT FROM matches
       WHERE state = 'live' AND snapshot IS NULL AND NOT EXISTS (SELECT FROM journal WHERE match_id = id)
   )
