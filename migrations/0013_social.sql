-- Friends, notifications, chat and profiles.

-- The parts of their profile that a player keeps to themself: see `people::Part`.
ALTER TABLE players ADD hidden text[] NOT NULL DEFAULT '{}';

CREATE VIEW people AS
SELECT users.id, login, coalesce(teams.tag, '') AS team_tag, hidden
FROM users
    JOIN players ON players.user_id = users.id
    LEFT JOIN team_members ON team_members.user_id = users.id
    LEFT JOIN teams ON teams.id = team_members.team_id;

CREATE FUNCTION hides(owner uuid, part text, viewer uuid) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN owner <> viewer AND (SELECT part = ANY (hidden) FROM players WHERE user_id = owner);

CREATE TYPE relation AS ENUM ('asked', 'friend', 'blocked');

-- What one user is to another. A friendship is two rows.
CREATE TABLE relations (
    user_id  uuid NOT NULL REFERENCES users,
    other_id uuid NOT NULL REFERENCES users,
    relation relation NOT NULL,
    since    timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, other_id),
    CHECK (user_id <> other_id)
);

CREATE INDEX relations_asking ON relations (other_id, since) WHERE relation = 'asked';

-- Kept until their user dismisses them.
CREATE TABLE notifications (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    at      timestamptz NOT NULL DEFAULT now(),
    kind    text NOT NULL,
    sender  uuid REFERENCES users,
    subject text NOT NULL,
    text    text NOT NULL
);

CREATE INDEX notifications_by_user ON notifications (user_id, id);

CREATE TABLE chat_messages (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- 'global', 'team:TEAM' or 'direct:USER:USER', the lower id first.
    channel    text COLLATE "C" NOT NULL,
    author     uuid NOT NULL REFERENCES users,
    sent_at_ms bigint NOT NULL,
    text       text NOT NULL,
    -- The moderator who deleted it.
    deleted_by uuid
);

CREATE INDEX chat_by_channel ON chat_messages (channel, id);
CREATE INDEX chat_by_author ON chat_messages (author, id);

CREATE TABLE conversations (
    user_id         uuid NOT NULL REFERENCES users,
    other_id        uuid NOT NULL REFERENCES users,
    last_message_id bigint NOT NULL,
    PRIMARY KEY (user_id, other_id)
);

CREATE INDEX conversations_by_age ON conversations (user_id, last_message_id);

-- Counted when a match is settled.
CREATE TABLE match_tallies (
    user_id uuid NOT NULL REFERENCES players,
    mode    text NOT NULL,
    -- The deck's most numerous.
    clan    text NOT NULL,
    wins    integer NOT NULL,
    losses  integer NOT NULL,
    draws   integer NOT NULL,
    PRIMARY KEY (user_id, mode, clan)
);
