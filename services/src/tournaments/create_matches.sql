-- Returns how many of the players were free for them. Unless all were, the caller rolls it back.
WITH boards AS (
    SELECT * FROM unnest($7::uuid[], $8::bytea[], $9::integer[], $10::integer[], $11::integer[], $12::uuid[], $13::uuid[])
        AS boards (id, setup, round, table_number, board, first_user, second_user)
), players AS (
    SELECT id, seat, user_id FROM boards, LATERAL (VALUES (0, first_user), (1, second_user)) AS seats (seat, user_id)
), created AS (
    INSERT INTO matches (id, game, queue, stakes, rules_version, content_version, setup)
    SELECT id, $2, $3, $4, $5, $6, setup FROM boards
), placed AS (
    INSERT INTO tournament_matches (tournament_id, round, table_number, board, match_id)
    SELECT $1, round, table_number, board, id FROM boards
), seated AS (
    INSERT INTO seats (match_id, seat, user_id) SELECT id, seat, user_id FROM players
), engaged AS (
    UPDATE engagements SET match_id = players.id
    FROM players
    WHERE engagements.user_id = players.user_id AND tournament_id = $1 AND match_id IS NULL
    RETURNING players.user_id
), told AS (
    INSERT INTO jobs (kind, target) SELECT 'refresh_session', user_id FROM engaged
)
SELECT count(*) FROM engaged
