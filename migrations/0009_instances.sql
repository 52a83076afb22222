-- What users keep from one instance of a game to the next. Only the instance that holds a user's
-- engagement writes these, and each value begins with its format version.

CREATE TABLE game_profiles (
    user_id uuid NOT NULL REFERENCES users,
    game    text NOT NULL,
    profile bytea NOT NULL,
    PRIMARY KEY (user_id, game)
);

-- Each has all that a fork needs, so it outlives the run that it came from.
CREATE TABLE checkpoints (
    user_id         uuid NOT NULL REFERENCES users,
    game            text NOT NULL,
    name            text NOT NULL,
    rules_version   integer NOT NULL,
    content_version text NOT NULL,
    queue           text NOT NULL,
    setup           bytea NOT NULL,
    checkpoint      bytea NOT NULL,
    saved_at        timestamptz NOT NULL,
    PRIMARY KEY (user_id, game, name)
);

-- A copy of the checkpoint that a fork starts from, until it is archived.
ALTER TABLE matches ADD checkpoint bytea;
