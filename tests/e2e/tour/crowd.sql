-- The nth id of a kind. Like the server's, they grow with time, and are older than any that it makes today.
CREATE FUNCTION nth(kind integer, n integer) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    RETURN (lpad(to_hex(n), 12, '0') || lpad(to_hex(kind), 12, '0') || lpad(to_hex(n), 8, '0'))::uuid;

-- A year of a server with so many users, each with ten ledger transactions and ten chat messages.
-- As a replica, which checks no foreign keys and runs no triggers.
CREATE PROCEDURE add_crowd(size integer)
    LANGUAGE plpgsql
    SET session_replication_role = replica
AS $$
DECLARE
    teams integer := size / 20;
    season integer := extract(year FROM now() AT TIME ZONE 'UTC') * 12 + extract(month FROM now() AT TIME ZONE 'UTC') - 1;
    week integer := ((now() AT TIME ZONE 'UTC')::date - date '1969-12-29') / 7;
BEGIN
    CREATE TEMPORARY TABLE crowd ON COMMIT DROP AS
    SELECT n, nth(1, n) AS id, nth(1, n % size + 1) AS neighbour, nth(2, n) AS match, nth(3, n % teams + 1) AS team,
           nth(4, n) AS thing, 'u' || left(md5(n::text), 12) AS name,
           now() - interval '365 days' * (size - n) / size AS at
    FROM generate_series(1, size) AS n;

    INSERT INTO users (id, login, login_folded, login_skeleton, password_hash, created_at)
    SELECT id, name, name, name, '', at FROM crowd;
    INSERT INTO players (user_id) SELECT id FROM crowd;
    INSERT INTO sightings (user_id, kind, value) SELECT id, 'device', name FROM crowd;
    INSERT INTO active_days SELECT at::date + later, id FROM crowd, generate_series(0, 1) AS later;
    INSERT INTO audit_log (at, action, target, detail) SELECT at, 'grant', id, '' FROM crowd;

    INSERT INTO ledger_transactions (user_id, at, kind, reference)
    SELECT id, at, 'grant', '' FROM generate_series(1, 10), crowd;
    INSERT INTO ledger_entries
    SELECT id, side, 'gold', amount FROM ledger_transactions, (VALUES ('house', -1), ('player', 1)) AS sides (side, amount);
    INSERT INTO holdings SELECT id, 'gold', 10 FROM crowd;
    INSERT INTO receipts SELECT id, name::bytea, '', '', false FROM crowd;
    INSERT INTO booster_openings SELECT id, 1, n, 'BT01', '{}', '', '', '', '' FROM crowd;
    INSERT INTO card_locks SELECT id, thing, '{}' FROM crowd;
    INSERT INTO decks (id, user_id, name, format, for_tournaments, cards, is_public, guide, likes)
    SELECT thing, id, name, 'classic', false, '{}', n % 10 = 0, '', n % 97 FROM crowd;
    INSERT INTO deck_viewers SELECT thing, neighbour, true FROM crowd;
    INSERT INTO draft_runs (id, user_id, pool, deck, is_over) SELECT thing, id, '{}', '{}', n % 10 > 0 FROM crowd;

    INSERT INTO chat_messages (channel, author, sent_at_ms, text)
    SELECT CASE turn % 3 WHEN 0 THEN 'global' WHEN 1 THEN 'team:' || team ELSE concat('direct:', id, ':', neighbour) END,
           id, millis(at), name
    FROM generate_series(1, 10) AS turn, crowd ORDER BY n;
    INSERT INTO conversations SELECT id, neighbour, n FROM crowd;
    INSERT INTO relations SELECT id, neighbour, (ARRAY['asked', 'friend', 'blocked'])[n % 3 + 1]::relation FROM crowd;
    INSERT INTO notifications (user_id, kind, subject, text) SELECT id, 'reward', '', '' FROM crowd;
    INSERT INTO invitations (id, host, guest, format, expires_at_ms) SELECT thing, id, neighbour, 'classic', 0 FROM crowd;

    INSERT INTO matches (id, game, rules_version, content_version, queue, state, archive, outcome, created_at, finished_at)
    SELECT match, 'vanguard', 1, '', 'casual', 'finished', '', '{}', now(), now() FROM crowd;
    INSERT INTO seats SELECT match, 0, id FROM crowd UNION ALL SELECT match, 1, neighbour FROM crowd;
    INSERT INTO settlements (user_id, match_id, is_paid, message) SELECT user_id, match_id, false, '' FROM seats;
    INSERT INTO played_decks SELECT id, match, neighbour, 'casual', 'classic', true, false, 'kagero', '{bahr}', at FROM crowd;
    INSERT INTO match_tallies SELECT id, 'casual', 'kagero', 1, 1, 0 FROM crowd;
    INSERT INTO ratings SELECT id, 'classic', 1500, 350, 0.06, 1 FROM crowd;
    INSERT INTO standings SELECT id, 'classic', season - back, n % 50, millis(now()) - n::bigint * 2000000000 / size, 1, 1, back > 0
    FROM crowd, generate_series(0, 1) AS back;

    -- Everybody has a run that is out of memory.
    INSERT INTO matches (id, game, rules_version, content_version, queue, state, setup)
    SELECT thing, 'brov', 1, '', 'brov', 'asleep', '' FROM crowd;
    INSERT INTO journal SELECT thing, 1, '' FROM crowd;
    INSERT INTO engagements (user_id, game, queue, match_id) SELECT id, 'brov', 'brov', thing FROM crowd;
    INSERT INTO agent_tokens SELECT thing, id, thing, 1, '', name::bytea FROM crowd;
    INSERT INTO game_profiles SELECT id, 'silence', '' FROM crowd;
    INSERT INTO checkpoints SELECT id, 'silence', 'act_1', 1, '', 'silence', '', '', at FROM crowd;

    INSERT INTO teams (id, name, tag, name_skeleton, tag_skeleton, icon, is_open, rating, founded_ms)
    SELECT team, name, n, name, n, 'shield', n % 2 = 0, n % 300, 0 FROM crowd WHERE n <= teams;
    INSERT INTO team_members SELECT id, team, CASE WHEN n <= teams THEN 'leader' ELSE 'member' END::team_role, 0 FROM crowd;
    INSERT INTO team_requests SELECT team, neighbour, true, 0 FROM crowd;
    INSERT INTO team_log SELECT team, n, 0, 1, id, id, '' FROM crowd;
    INSERT INTO team_contributions SELECT id, match, team, neighbour, week, 1, 1, true FROM crowd;
    INSERT INTO territory_control SELECT week, 'ash_pass', team, n, 0 FROM crowd WHERE n <= teams;

    INSERT INTO tournaments (id, organizer, state, revision, summary) SELECT thing, id, 'finished', 0, '' FROM crowd;
    INSERT INTO tournament_parts SELECT thing, 0, 1, '{}' FROM crowd;
    INSERT INTO tournament_entries SELECT thing, neighbour FROM crowd;
    INSERT INTO tournament_matches SELECT thing, 1, 1, 1, match FROM crowd;
    INSERT INTO tournament_awards SELECT thing, neighbour, 1, 0, '{}', true FROM crowd;
    INSERT INTO team_entries SELECT thing, neighbour, 1, team FROM crowd;

    INSERT INTO sanctions (id, user_id, kind, reason, staff, imposed_at, until)
    SELECT thing, id, CASE WHEN n % 10 = 0 THEN 'ban' ELSE 'mute' END, '', neighbour, at - interval '1 day', at FROM crowd;
    INSERT INTO support_tickets (id, user_id, kind, desk, status, subject, client_log, due_at, closed_at)
    SELECT thing, id, 3, 3, 4, '', '', CASE WHEN n % 500 = 0 THEN at END, CASE WHEN n % 500 > 0 THEN at END FROM crowd;
    INSERT INTO ticket_messages (ticket_id, author, is_from_staff, text) SELECT thing, id, false, '' FROM crowd;
    INSERT INTO flags (kind, subject, user_ids, evidence, reviewed_at) SELECT 1, name, ARRAY[id], 1, at FROM crowd;
    INSERT INTO polls VALUES (nth(5, 1), 'Yes?', '', '{yes,no}', '{"",""}', now());
    INSERT INTO poll_votes SELECT nth(5, 1), id, n % 2 FROM crowd;

    CALL recount();
END
$$;
