WITH dealt AS (
    INSERT INTO matches (id, game, queue, rules_version, content_version, setup, state)
    VALUES ($1, $7, 'casual', $2, $3, $4, 'asleep')
), seated AS (
    INSERT INTO seats (match_id, seat, user_id)
    SELECT $1, place - 1, user_id FROM unnest($5::uuid[]) WITH ORDINALITY AS users (user_id, place)
)
INSERT INTO journal (match_id, position, entry)
SELECT $1, position, entry FROM unnest($6::bytea[]) WITH ORDINALITY AS entries (entry, position)
