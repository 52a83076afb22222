-- Accounts, and the record of what staff did.

-- In ascending order of power.
CREATE TYPE user_role AS ENUM ('player', 'moderator', 'admin');

CREATE TABLE users (
    id                  uuid PRIMARY KEY,
    -- As it is shown, as it is looked up, and as it looks: see `Login`.
    login               text NOT NULL,
    login_folded        text COLLATE "C" NOT NULL UNIQUE,
    login_skeleton      text COLLATE "C" NOT NULL UNIQUE,
    password_hash       text NOT NULL,
    role                user_role NOT NULL DEFAULT 'player',
    totp_secret         bytea,
    -- The time step of the last code that was accepted.
    totp_step           bigint NOT NULL DEFAULT 0,
    -- A session from an earlier epoch has ended, unless it is the kept one.
    session_epoch       integer NOT NULL DEFAULT 0,
    kept_session        uuid,
    reset_code_hash     bytea,
    reset_expires_at    timestamptz,
    reset_disables_totp boolean NOT NULL DEFAULT false,
    created_at          timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT admins_have_totp CHECK (role <> 'admin' OR totp_secret IS NOT NULL)
);

-- Sessions that ended while their access tokens may still be about. Every node follows this table.
CREATE TABLE revocations (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at      timestamptz NOT NULL DEFAULT clock_timestamp(),
    user_id uuid NOT NULL,
    -- Without an epoch, the session that ended. With one, all sessions before it ended but this.
    session uuid,
    epoch   integer
);

CREATE INDEX revocations_by_time ON revocations (at);

CREATE TABLE audit_log (
    id     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at     timestamptz NOT NULL DEFAULT now(),
    -- Null for the command line. No foreign key: an entry outlives its author's account.
    staff  uuid,
    action text NOT NULL,
    target text NOT NULL,
    detail text NOT NULL
);

CREATE FUNCTION refuse_change() RETURNS trigger
    LANGUAGE plpgsql
AS $$
BEGIN
    RAISE EXCEPTION '% is append-only: % is refused', TG_TABLE_NAME, TG_OP USING ERRCODE = 'insufficient_privilege';
END
$$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_log
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
