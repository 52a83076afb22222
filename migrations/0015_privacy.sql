-- Deleted accounts, and what expires.

-- The row stays without its login, so that the ledger and other users' matches keep their references.
ALTER TABLE users
    ADD deleted_at timestamptz,
    -- When the last of its data had gone.
    ADD erased_at  timestamptz;

CREATE INDEX users_to_erase ON users (deleted_at) WHERE deleted_at IS NOT NULL AND erased_at IS NULL;

CREATE OR REPLACE VIEW people AS
SELECT users.id, login, coalesce(teams.tag, '') AS team_tag, hidden
FROM users
    JOIN players ON players.user_id = users.id
    LEFT JOIN team_members ON team_members.user_id = users.id
    LEFT JOIN teams ON teams.id = team_members.team_id
WHERE deleted_at IS NULL;

CREATE INDEX relations_by_other ON relations (other_id);
CREATE INDEX deck_viewers_by_user ON deck_viewers (user_id, deck_id);
CREATE INDEX poll_votes_by_user ON poll_votes (user_id, poll_id);
CREATE INDEX active_days_by_user ON active_days (user_id, day);
CREATE INDEX team_entries_by_user ON team_entries (user_id, tournament_id);
CREATE INDEX tournament_awards_by_user ON tournament_awards (user_id, tournament_id);

-- The accounts on an event's list, those for whom a place is only kept included.
CREATE FUNCTION listed_users(entrants json) RETURNS jsonb
    LANGUAGE sql IMMUTABLE STRICT
    RETURN jsonb_path_query_array(entrants::jsonb, '$[*].members[*].user');

CREATE INDEX tournament_parts_by_user ON tournament_parts USING gin (listed_users(body)) WHERE part = 1;

-- A finished match whose replay is gone has neither a setup nor an archive.
ALTER TABLE matches
    DROP CONSTRAINT matches_check,
    ADD CONSTRAINT matches_setup_or_archive CHECK (
        CASE state WHEN 'finished' THEN setup IS NULL OR archive IS NULL ELSE setup IS NOT NULL AND archive IS NULL END
    );

CREATE INDEX matches_with_replays ON matches (finished_at)
    WHERE state = 'finished' AND (setup IS NOT NULL OR archive IS NOT NULL);
