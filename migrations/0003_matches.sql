-- Instances of every game, and the queues that lead to them. Setups, snapshots, journal entries and
-- archives begin with their format version.

CREATE TABLE matches (
    id                uuid PRIMARY KEY,
    game              text NOT NULL,
    rules_version     integer NOT NULL,
    content_version   text NOT NULL,
    queue             text NOT NULL,
    stakes            text NOT NULL DEFAULT 'casual',
    -- Its shard's owner keeps a live match in memory. One that is asleep waits for a request.
    state             text NOT NULL DEFAULT 'live' CHECK (state IN ('live', 'asleep', 'finished')),
    setup             bytea,
    snapshot          bytea,
    snapshot_position bigint NOT NULL DEFAULT 0,
    -- Replaces the setup, the snapshot and the journal. A match that was voided because it
    -- could not be replayed keeps those instead.
    archive           bytea,
    outcome           jsonb,
    -- Why its owner cannot run it.
    parked_reason     text,
    created_at        timestamptz NOT NULL DEFAULT now(),
    finished_at       timestamptz,
    CHECK ((setup IS NULL) = (archive IS NOT NULL)),
    CHECK ((state = 'finished') = (outcome IS NOT NULL))
);

-- Both are compressed already.
ALTER TABLE matches ALTER snapshot SET STORAGE EXTERNAL, ALTER archive SET STORAGE EXTERNAL;

CREATE INDEX matches_live ON matches (shard_of(id)) WHERE state = 'live';
CREATE INDEX matches_parked ON matches (id) WHERE parked_reason IS NOT NULL AND state <> 'finished';

-- No foreign key: it would lock the match's row on every move.
CREATE TABLE journal (
    match_id uuid NOT NULL,
    position bigint NOT NULL,
    entry    bytea NOT NULL,
    PRIMARY KEY (match_id, position)
);

CREATE TABLE seats (
    match_id uuid NOT NULL REFERENCES matches,
    seat     smallint NOT NULL,
    user_id  uuid NOT NULL REFERENCES users,
    -- The saved deck that was played, which may be gone by now.
    deck_id  uuid,
    -- A `croupier.cluster.v1.Profile`, as it was when the user queued.
    profile  bytea NOT NULL DEFAULT '',
    PRIMARY KEY (match_id, seat)
);

CREATE INDEX seats_by_user ON seats (user_id, match_id);

-- A queue ticket that turns into a live seat. Both share one key, so that no race can give
-- a user two tickets, two seats, or one of each.
CREATE TABLE engagements (
    user_id   uuid NOT NULL REFERENCES users,
    game      text NOT NULL,
    queue     text NOT NULL,
    entry     bytea,
    deck_id   uuid,
    profile   bytea NOT NULL DEFAULT '',
    -- A busier queue.
    suggested text,
    queued_at timestamptz NOT NULL DEFAULT now(),
    match_id  uuid REFERENCES matches,
    PRIMARY KEY (user_id, game),
    CHECK ((entry IS NULL) = (match_id IS NOT NULL))
);

CREATE INDEX engagements_waiting ON engagements (queue, queued_at) WHERE match_id IS NULL;
CREATE INDEX engagements_by_match ON engagements (match_id) WHERE match_id IS NOT NULL;
