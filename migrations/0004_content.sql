-- Every version of a game's content that a match may have begun under. None is ever deleted.
CREATE TABLE content_versions (
    game      text NOT NULL,
    version   text NOT NULL,
    files     bytea NOT NULL,
    stored_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (game, version)
);

-- The version that new matches use. A game without a row uses the content built into the binary.
CREATE TABLE published_content (
    game         text PRIMARY KEY,
    version      text NOT NULL,
    published_at timestamptz NOT NULL DEFAULT now(),
    FOREIGN KEY (game, version) REFERENCES content_versions
);
