-- Ratings, ranks, progression, Draft Runs and invitations.

ALTER TABLE players
    -- Quests, the pass, grades and achievements, in the layout that `progress_version` names.
    ADD progress         jsonb NOT NULL DEFAULT '{}',
    ADD progress_version smallint NOT NULL DEFAULT 1,
    -- Equipped ones, by slot.
    ADD cosmetics        jsonb NOT NULL DEFAULT '{}',
    ADD rated_matches    integer NOT NULL DEFAULT 0,
    ADD last_opponent    uuid;

CREATE TABLE ratings (
    user_id    uuid NOT NULL REFERENCES players,
    format     text NOT NULL,
    rating     double precision NOT NULL,
    deviation  double precision NOT NULL,
    volatility double precision NOT NULL,
    matches    integer NOT NULL,
    PRIMARY KEY (user_id, format)
);

-- One for each season in which a user played a ranked match.
CREATE TABLE standings (
    user_id    uuid NOT NULL REFERENCES players,
    format     text NOT NULL,
    -- Months since the year 0.
    season     integer NOT NULL,
    stars      integer NOT NULL,
    -- When the stars last changed.
    reached_ms bigint NOT NULL,
    wins       integer NOT NULL,
    matches    integer NOT NULL,
    -- Set in the transaction that pays its reward. The open ones of past seasons are the turn's work left.
    is_closed  boolean NOT NULL DEFAULT false,
    PRIMARY KEY (user_id, format, season)
);

CREATE INDEX standings_by_place ON standings (format, season, (-stars), reached_ms, user_id);
CREATE INDEX standings_open ON standings (season) WHERE NOT is_closed;

CREATE TABLE draft_runs (
    id       uuid PRIMARY KEY,
    user_id  uuid NOT NULL REFERENCES players,
    -- Both hold copies by code.
    pool     jsonb NOT NULL,
    deck     jsonb NOT NULL,
    wins     integer NOT NULL DEFAULT 0,
    losses   integer NOT NULL DEFAULT 0,
    is_over  boolean NOT NULL DEFAULT false
);

CREATE UNIQUE INDEX draft_runs_under_way ON draft_runs (user_id) WHERE NOT is_over;

CREATE TABLE invitations (
    id            uuid PRIMARY KEY,
    host          uuid NOT NULL REFERENCES users,
    guest         uuid NOT NULL REFERENCES users,
    format        text NOT NULL,
    is_accepted   boolean NOT NULL DEFAULT false,
    -- Each side's `croupier.cluster.v1.Application`, once they have chosen.
    host_choice   bytea,
    guest_choice  bytea,
    expires_at_ms bigint NOT NULL,
    UNIQUE (host, guest)
);

CREATE INDEX invitations_by_guest ON invitations (guest, id);
