WITH ended AS (
    INSERT INTO matches (id, game, queue, stakes, rules_version, content_version, state, outcome, archive, finished_at)
    VALUES ($1, 'vanguard', $2, $2, 1, '', 'finished', $3, $4, from_millis($5))
), seated AS (
    INSERT INTO seats (match_id, seat, user_id, profile, deck_id)
    SELECT $1, place - 1, user_id, profile, deck_id
    FROM unnest($6::uuid[], $7::bytea[], $8::uuid[]) WITH ORDINALITY AS seats (user_id, profile, deck_id, place)
)
-- Each job twice, as any may be delivered.
INSERT INTO jobs (kind, target, subject) SELECT 'settle_match', unnest($6 || $6), $1
