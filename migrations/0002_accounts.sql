-- Accounts, and the record of what staff did.

-- In ascending order of power.
CREATE TYPE user_role AS ENUM ('player', 'moderator', 'admin');

CREATE TABLE users (
    id            uuid PRIMARY KEY,
    -- As the user typed it. The "C" collation makes lower() fold ASCII alike in every locale.
    login         text COLLATE "C" NOT NULL,
    password_hash text NOT NULL,
    role          user_role NOT NULL DEFAULT 'player',
    created_at    timestamptz NOT NULL DEFAULT now()
);

CREATE UNIQUE INDEX users_login ON users (lower(login));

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
