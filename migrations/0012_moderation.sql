-- Sanctions, support tickets, flags, polls, and what reports are made of.

CREATE TABLE sanctions (
    -- Of version 7, so it sorts by age.
    id          uuid PRIMARY KEY,
    user_id     uuid NOT NULL REFERENCES users,
    kind        text NOT NULL CHECK (kind IN ('mute', 'ban')),
    reason      text NOT NULL,
    staff       uuid NOT NULL,
    imposed_at  timestamptz NOT NULL DEFAULT now(),
    -- Null for good.
    until       timestamptz,
    -- Set when staff end it, or replace it with another of its kind.
    lifted_at   timestamptz,
    lift_reason text NOT NULL DEFAULT ''
);

CREATE INDEX sanctions_by_user ON sanctions (user_id, id);
CREATE INDEX sanctions_unlifted ON sanctions (kind, user_id) WHERE lifted_at IS NULL;
-- Every node follows the bans by this.
CREATE INDEX bans_by_change ON sanctions (coalesce(lifted_at, imposed_at)) WHERE kind = 'ban';

CREATE VIEW active_sanctions AS
    SELECT * FROM sanctions WHERE lifted_at IS NULL AND (until IS NULL OR until > now());

-- Each has at most one row for a user.
CREATE VIEW active_mutes AS SELECT user_id, until FROM active_sanctions WHERE kind = 'mute';
CREATE VIEW active_bans AS SELECT user_id, until FROM active_sanctions WHERE kind = 'ban';

-- `kind`, `desk` and `status` are numbers of the enums in support.proto.
CREATE TABLE support_tickets (
    -- Of version 7.
    id            uuid PRIMARY KEY,
    user_id       uuid NOT NULL REFERENCES users,
    kind          integer NOT NULL,
    desk          integer NOT NULL,
    status        integer NOT NULL,
    subject       text NOT NULL,
    reported_user uuid REFERENCES users,
    match_id      uuid REFERENCES matches,
    sanction_id   uuid REFERENCES sanctions,
    client_log    text NOT NULL,
    assignee      uuid REFERENCES users,
    opened_at     timestamptz NOT NULL DEFAULT now(),
    -- When staff must have answered. Null while they owe nothing.
    due_at        timestamptz,
    closed_at     timestamptz
);

CREATE INDEX support_tickets_by_user ON support_tickets (user_id, id);
CREATE INDEX support_tickets_unclosed ON support_tickets (due_at) WHERE closed_at IS NULL;

CREATE TABLE ticket_messages (
    ticket_id     uuid NOT NULL REFERENCES support_tickets,
    id            bigint GENERATED ALWAYS AS IDENTITY,
    author        uuid NOT NULL REFERENCES users,
    is_from_staff boolean NOT NULL,
    text          text NOT NULL,
    at            timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (ticket_id, id)
);

-- The addresses and devices that each user has signed in from.
CREATE TABLE sightings (
    user_id  uuid NOT NULL REFERENCES users,
    kind     text NOT NULL CHECK (kind IN ('address', 'device')),
    value    text NOT NULL,
    first_at timestamptz NOT NULL DEFAULT now(),
    last_at  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, kind, value)
);

CREATE INDEX sightings_by_value ON sightings (kind, value, last_at);
CREATE INDEX sightings_by_age ON sightings (last_at);

-- Something for an admin to look at. `kind` and `verdict` are numbers of the enums in moderation.proto.
CREATE TABLE flags (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind        integer NOT NULL,
    -- The address, the device, or the pair of users.
    subject     text NOT NULL,
    user_ids    uuid[] NOT NULL,
    -- How many accounts, or how many matches.
    evidence    integer NOT NULL,
    raised_at   timestamptz NOT NULL DEFAULT now(),
    verdict     integer NOT NULL DEFAULT 0,
    note        text NOT NULL DEFAULT '',
    reviewed_at timestamptz
);

CREATE UNIQUE INDEX flags_open ON flags (kind, subject) WHERE reviewed_at IS NULL;
CREATE INDEX flags_reviewed ON flags (kind, subject, reviewed_at);

CREATE TABLE polls (
    -- Of version 7.
    id          uuid PRIMARY KEY,
    question_en text NOT NULL,
    question_ru text NOT NULL,
    choices_en  text[] NOT NULL,
    choices_ru  text[] NOT NULL,
    closes_at   timestamptz NOT NULL
);

CREATE TABLE poll_votes (
    poll_id uuid NOT NULL REFERENCES polls,
    user_id uuid NOT NULL REFERENCES users,
    choice  integer NOT NULL,
    PRIMARY KEY (poll_id, user_id)
);

CREATE INDEX poll_votes_by_choice ON poll_votes (poll_id, choice);

-- The UTC days on which each user signed in or refreshed a session.
CREATE TABLE active_days (
    day     date NOT NULL,
    user_id uuid NOT NULL REFERENCES users,
    PRIMARY KEY (day, user_id)
);

CREATE INDEX users_by_age ON users (created_at);

-- One seat of a Vanguard match between two users that had a result.
CREATE TABLE played_decks (
    user_id   uuid NOT NULL REFERENCES players,
    match_id  uuid NOT NULL REFERENCES matches,
    opponent  uuid NOT NULL,
    stakes    text NOT NULL,
    format    text NOT NULL,
    is_win    boolean NOT NULL,
    -- The loser gave it up in its first turns.
    is_thrown boolean NOT NULL,
    -- The deck's most numerous.
    clan      text NOT NULL,
    -- Name ids, each once.
    cards     text[] NOT NULL,
    ended_at  timestamptz NOT NULL,
    PRIMARY KEY (user_id, match_id)
);

CREATE INDEX played_decks_by_user ON played_decks (user_id, ended_at);
CREATE INDEX played_decks_by_time ON played_decks (ended_at);
