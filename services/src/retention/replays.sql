-- The match keeps its players and its outcome. Its replay stays while a reward, an event or a ticket needs it.
WITH batch AS (
    SELECT id FROM matches
    WHERE state = 'finished' AND (setup IS NOT NULL OR archive IS NOT NULL) AND finished_at < from_millis($1)
      AND NOT EXISTS (SELECT FROM jobs WHERE subject = matches.id)
      AND NOT EXISTS (SELECT FROM support_tickets WHERE match_id = matches.id AND closed_at IS NULL)
      AND NOT EXISTS (
          SELECT FROM tournament_matches JOIN tournaments ON tournaments.id = tournament_id
          WHERE match_id = matches.id AND tournaments.state = 'open'
      )
    ORDER BY finished_at
    LIMIT $2
    FOR NO KEY UPDATE SKIP LOCKED
), unjournaled AS (
    DELETE FROM journal WHERE match_id = ANY(ARRAY(SELECT id FROM batch))
)
UPDATE matches SET setup = NULL, snapshot = NULL, checkpoint = NULL, archive = NULL
WHERE id = ANY(ARRAY(SELECT id FROM batch))
