-- What players have, and how they came by it.

-- Two version 4 UUIDs hold 244 bits from a secure generator.
CREATE FUNCTION new_seed() RETURNS bytea
    LANGUAGE sql VOLATILE
    RETURN sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));

-- Every change for a user locks this row first.
CREATE TABLE players (
    user_id         uuid PRIMARY KEY REFERENCES users,
    tutorial_done   boolean NOT NULL DEFAULT false,
    starter_deck    text,
    -- Secret until the next booster is opened with it.
    booster_seed    bytea NOT NULL DEFAULT new_seed(),
    boosters_opened bigint NOT NULL DEFAULT 0,
    -- The content version under which a test account was last stocked.
    stocked_for     text
);

CREATE FUNCTION add_players() RETURNS trigger
    LANGUAGE plpgsql
AS $$
BEGIN
    INSERT INTO players (user_id) SELECT id FROM added;
    RETURN NULL;
END
$$;

CREATE TRIGGER add_players AFTER INSERT ON users REFERENCING NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION add_players();

-- The answer to each change that had an idempotency key: its response, or else a `croupier.v1.Failure`.
CREATE TABLE receipts (
    user_id     uuid NOT NULL REFERENCES players,
    key         bytea NOT NULL,
    fingerprint bytea NOT NULL,
    reply       bytea NOT NULL,
    is_refusal  boolean NOT NULL,
    at          timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, key)
);

CREATE INDEX receipts_by_age ON receipts (user_id, at);

CREATE TABLE ledger_transactions (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    user_id   uuid NOT NULL REFERENCES players,
    at        timestamptz NOT NULL,
    kind      text NOT NULL,
    reference text NOT NULL
);

CREATE INDEX ledger_by_user ON ledger_transactions (user_id, id);

-- Both sides of each transaction. The house has an account for each kind, which may go negative.
CREATE TABLE ledger_entries (
    transaction_id bigint NOT NULL REFERENCES ledger_transactions,
    side           text NOT NULL CHECK (side IN ('player', 'house')),
    asset          text COLLATE "C" NOT NULL,
    amount         bigint NOT NULL CHECK (amount <> 0),
    PRIMARY KEY (transaction_id, side, asset)
);

-- The sum of each player's entries: their balances and their collection. Only the trigger below writes it.
CREATE TABLE holdings (
    user_id uuid NOT NULL,
    asset   text COLLATE "C" NOT NULL,
    amount  bigint NOT NULL CHECK (amount >= 0),
    PRIMARY KEY (user_id, asset)
);

CREATE FUNCTION book_entries() RETURNS trigger
    LANGUAGE plpgsql
AS $$
BEGIN
    IF EXISTS (SELECT FROM booked GROUP BY transaction_id, asset HAVING sum(amount) <> 0) THEN
        RAISE EXCEPTION 'a transaction does not balance' USING ERRCODE = 'check_violation';
    END IF;
    MERGE INTO holdings USING (
        SELECT (SELECT user_id FROM ledger_transactions WHERE id = transaction_id), asset, sum(amount) AS change
        FROM booked WHERE side = 'player' GROUP BY 1, 2
    ) AS changes ON holdings.user_id = changes.user_id AND holdings.asset = changes.asset
    WHEN MATCHED THEN UPDATE SET amount = amount + change
    WHEN NOT MATCHED THEN INSERT VALUES (changes.user_id, changes.asset, change);
    RETURN NULL;
END
$$;

CREATE TRIGGER book_entries AFTER INSERT ON ledger_entries REFERENCING NEW TABLE AS booked
    FOR EACH STATEMENT EXECUTE FUNCTION book_entries();

CREATE TABLE booster_openings (
    user_id         uuid NOT NULL REFERENCES players,
    number          bigint NOT NULL,
    transaction_id  bigint NOT NULL REFERENCES ledger_transactions,
    set             text NOT NULL,
    cards           text[] NOT NULL,
    server_seed     bytea NOT NULL,
    client_seed     text NOT NULL,
    owned           text NOT NULL,
    content_version text NOT NULL,
    PRIMARY KEY (user_id, number)
);

-- Its key is what makes a match pay once.
CREATE TABLE settlements (
    user_id    uuid NOT NULL REFERENCES players,
    match_id   uuid NOT NULL REFERENCES matches,
    settled_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    is_paid    boolean NOT NULL,
    -- Days since 1970, if it had the bonus for that day's first win.
    first_win  integer,
    -- A `croupier.v1.Settlement`.
    message    bytea NOT NULL,
    PRIMARY KEY (user_id, match_id)
);

CREATE UNIQUE INDEX settlements_first_win ON settlements (user_id, first_win) WHERE first_win IS NOT NULL;
CREATE INDEX settlements_by_time ON settlements (user_id, settled_at);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_transactions
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_entries
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON booster_openings
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Copies that cannot be disenchanted while their holder, such as a tournament, needs them.
CREATE TABLE card_locks (
    user_id uuid NOT NULL REFERENCES players,
    holder  uuid NOT NULL,
    -- Copies by code.
    cards   jsonb NOT NULL,
    PRIMARY KEY (user_id, holder)
);

CREATE INDEX card_locks_by_holder ON card_locks (holder);

CREATE TABLE decks (
    -- Of version 7, so it sorts by age.
    id              uuid PRIMARY KEY,
    user_id         uuid NOT NULL REFERENCES players,
    name            text NOT NULL,
    format          text NOT NULL,
    for_tournaments boolean NOT NULL,
    -- Copies by code.
    cards           jsonb NOT NULL,
    is_public       boolean NOT NULL,
    guide           text NOT NULL,
    updated_at      timestamptz NOT NULL DEFAULT now(),
    wins            integer NOT NULL DEFAULT 0,
    losses          integer NOT NULL DEFAULT 0,
    draws           integer NOT NULL DEFAULT 0,
    views           integer NOT NULL DEFAULT 0,
    likes           integer NOT NULL DEFAULT 0
);

CREATE INDEX decks_by_user ON decks (user_id, id);
CREATE INDEX decks_newest ON decks (format, id) WHERE is_public;
CREATE INDEX decks_most_liked ON decks (format, likes, id) WHERE is_public;

CREATE TABLE deck_viewers (
    deck_id uuid NOT NULL REFERENCES decks ON DELETE CASCADE,
    user_id uuid NOT NULL REFERENCES players,
    likes   boolean NOT NULL,
    PRIMARY KEY (deck_id, user_id)
);
