-- Teams, and the territories that they fight over. Times are by the calendar.

-- In ascending order of power.
CREATE TYPE team_role AS ENUM ('member', 'officer', 'leader');

-- Every change of a team locks its row first.
CREATE TABLE teams (
    id             uuid PRIMARY KEY,
    name           text NOT NULL,
    tag            text NOT NULL,
    -- The same for two that look alike.
    name_skeleton  text COLLATE "C" NOT NULL,
    tag_skeleton   text COLLATE "C" NOT NULL,
    icon           text NOT NULL,
    motto          text NOT NULL DEFAULT '',
    is_open        boolean NOT NULL,
    xp             bigint NOT NULL DEFAULT 0,
    rating         bigint NOT NULL DEFAULT 0,
    -- The territory on which its wins earn control.
    target         text,
    founded_ms     bigint NOT NULL,
    -- When its leadership last passed.
    transferred_ms bigint,
    -- It then has no members, and its name and tag are free. The row stays for its history.
    is_disbanded   boolean NOT NULL DEFAULT false
);

CREATE UNIQUE INDEX teams_by_name ON teams (name_skeleton) WHERE NOT is_disbanded;
CREATE UNIQUE INDEX teams_by_tag ON teams (tag_skeleton) WHERE NOT is_disbanded;
CREATE INDEX teams_by_place ON teams ((-rating), (-xp), id) WHERE NOT is_disbanded;

-- Its key is what keeps a user in one team, though each team has an actor of its own.
CREATE TABLE team_members (
    user_id   uuid PRIMARY KEY REFERENCES users,
    team_id   uuid NOT NULL REFERENCES teams,
    role      team_role NOT NULL DEFAULT 'member',
    joined_ms bigint NOT NULL
);

CREATE INDEX team_members_by_team ON team_members (team_id);
CREATE UNIQUE INDEX team_leaders ON team_members (team_id) WHERE role = 'leader';

-- Applications and invitations that wait for an answer.
CREATE TABLE team_requests (
    team_id       uuid NOT NULL REFERENCES teams,
    user_id       uuid NOT NULL REFERENCES users,
    is_invitation boolean NOT NULL,
    expires_ms    bigint NOT NULL,
    PRIMARY KEY (team_id, user_id)
);

CREATE INDEX team_requests_by_user ON team_requests (user_id);

CREATE TABLE team_log (
    team_id uuid NOT NULL REFERENCES teams,
    -- From 1, without gaps.
    number  bigint NOT NULL,
    at_ms   bigint NOT NULL,
    -- A `croupier.v1.TeamEventKind`.
    kind    integer NOT NULL,
    -- Who did it, and to whom.
    actor   uuid REFERENCES users,
    subject uuid REFERENCES users,
    detail  text NOT NULL,
    PRIMARY KEY (team_id, number)
);

CREATE INDEX team_log_by_subject ON team_log (team_id, subject, at_ms);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON team_log
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Those who entered a 3×3 event in their team's name.
CREATE TABLE team_entries (
    tournament_id uuid NOT NULL REFERENCES tournaments,
    user_id       uuid NOT NULL REFERENCES users,
    entrant_id    integer NOT NULL,
    team_id       uuid NOT NULL REFERENCES teams,
    PRIMARY KEY (tournament_id, user_id)
);

-- What a member's match earned for their team. It is written with the match's settlement.
CREATE TABLE team_contributions (
    user_id    uuid NOT NULL REFERENCES users,
    match_id   uuid NOT NULL REFERENCES matches,
    team_id    uuid NOT NULL REFERENCES teams,
    opponent   uuid NOT NULL,
    -- Weeks since Monday, 29 December 1969.
    week       integer NOT NULL,
    xp         integer NOT NULL,
    control    integer NOT NULL,
    -- Set in the transaction that adds it to the team.
    is_counted boolean NOT NULL DEFAULT false,
    PRIMARY KEY (user_id, match_id)
);

CREATE INDEX team_contributions_by_week ON team_contributions (team_id, week, user_id);
CREATE INDEX team_contributions_uncounted ON team_contributions (team_id) WHERE NOT is_counted;

CREATE TABLE territory_control (
    week       integer NOT NULL,
    territory  text NOT NULL,
    team_id    uuid NOT NULL REFERENCES teams,
    control    integer NOT NULL,
    -- When the control last grew.
    reached_ms bigint NOT NULL,
    PRIMARY KEY (week, territory, team_id)
);

-- Its key is what settles a week once.
CREATE TABLE territory_weeks (
    week       integer PRIMARY KEY,
    settled_ms bigint NOT NULL
);

-- Who won each territory in a week, and what that paid.
CREATE TABLE territory_holdings (
    week       integer NOT NULL REFERENCES territory_weeks,
    territory  text NOT NULL,
    team_id    uuid NOT NULL REFERENCES teams,
    control    integer NOT NULL,
    gold       integer NOT NULL,
    dust       integer NOT NULL,
    xp         integer NOT NULL,
    rating     integer NOT NULL,
    -- Set in the transaction that adds its XP and rating to the team.
    is_counted boolean NOT NULL DEFAULT false,
    PRIMARY KEY (week, territory)
);

CREATE INDEX territory_holdings_by_team ON territory_holdings (team_id, week);

CREATE TABLE territory_payouts (
    user_id uuid NOT NULL REFERENCES players,
    week    integer NOT NULL REFERENCES territory_weeks,
    team_id uuid NOT NULL REFERENCES teams,
    gold    integer NOT NULL,
    dust    integer NOT NULL,
    -- Set in the transaction that pays it.
    is_paid boolean NOT NULL DEFAULT false,
    PRIMARY KEY (user_id, week)
);
