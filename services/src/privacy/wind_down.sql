-- Orders an end to what the user plays alone. True while anything of theirs is still running, or unsettled.
WITH ordered AS (
    INSERT INTO jobs (kind, target)
    SELECT 'void_match', match_id FROM engagements AS own
    WHERE user_id = $1 AND match_id IS NOT NULL
      AND NOT EXISTS (SELECT FROM seats WHERE match_id = own.match_id AND user_id <> $1)
      AND NOT EXISTS (SELECT FROM jobs WHERE kind = 'void_match' AND target = own.match_id)
)
SELECT EXISTS (SELECT FROM engagements WHERE user_id = $1)
    OR EXISTS (SELECT FROM jobs WHERE kind = 'settle_match' AND target = $1)
