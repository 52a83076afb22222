-- Tournaments.

ALTER TYPE user_role ADD VALUE 'organizer' AFTER 'player';

CREATE TABLE tournaments (
    -- Of version 7, so it sorts by age.
    id         uuid PRIMARY KEY,
    organizer  uuid NOT NULL REFERENCES users,
    state      text NOT NULL CHECK (state IN ('open', 'finished', 'cancelled')),
    -- Grows with each change. A write names the one that it builds on.
    revision   bigint NOT NULL,
    -- Its shard's epoch at the last write by its actor. An outage is given back once for each epoch.
    epoch      bigint,
    -- From when its shard's owner keeps it in memory.
    awake_ms   bigint,
    -- A `croupier.v1.Tournament`, for listings.
    summary    bytea NOT NULL
);

CREATE INDEX tournaments_by_state ON tournaments ((state = 'open'), id);
CREATE INDEX tournaments_by_organizer ON tournaments (organizer, id);
CREATE INDEX tournaments_awake ON tournaments (awake_ms) WHERE awake_ms IS NOT NULL;

-- Part 0 is the event's head, part 1 its entrants, and the rest its rounds. A change writes only those that differ.
CREATE TABLE tournament_parts (
    tournament_id uuid NOT NULL REFERENCES tournaments,
    part          integer NOT NULL,
    version       smallint NOT NULL,
    body          json NOT NULL,
    PRIMARY KEY (tournament_id, part)
);

CREATE TABLE tournament_entries (
    tournament_id uuid NOT NULL REFERENCES tournaments,
    user_id       uuid NOT NULL REFERENCES users,
    -- Copies by code, as they were at registration. A paper event may have none.
    deck          jsonb,
    PRIMARY KEY (tournament_id, user_id)
);

CREATE INDEX tournament_entries_by_user ON tournament_entries (user_id, tournament_id);

CREATE TRIGGER never_changed BEFORE UPDATE ON tournament_entries
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Its key is what gives a board one match.
CREATE TABLE tournament_matches (
    tournament_id uuid NOT NULL REFERENCES tournaments,
    round         integer NOT NULL,
    table_number  integer NOT NULL,
    board         integer NOT NULL,
    match_id      uuid NOT NULL UNIQUE REFERENCES matches,
    PRIMARY KEY (tournament_id, round, table_number, board)
);

-- Written when a sanctioned event finishes.
CREATE TABLE tournament_awards (
    tournament_id uuid NOT NULL REFERENCES tournaments,
    user_id       uuid NOT NULL REFERENCES players,
    place         integer NOT NULL,
    xp            integer NOT NULL,
    -- Amounts by asset.
    prize         jsonb NOT NULL,
    -- Set in the transaction that pays it.
    is_paid       boolean NOT NULL DEFAULT false,
    PRIMARY KEY (tournament_id, user_id)
);

-- A player who has checked in is engaged between their matches too.
ALTER TABLE engagements
    ADD tournament_id uuid REFERENCES tournaments,
    DROP CONSTRAINT engagements_check,
    ADD CHECK ((entry IS NULL) = (match_id IS NOT NULL OR tournament_id IS NOT NULL));

CREATE INDEX audit_log_by_target ON audit_log (target, id);
