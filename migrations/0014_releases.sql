-- The game client's releases, and what is announced beside them.

CREATE TABLE releases (
    version    text PRIMARY KEY,
    -- A `croupier.v1.Manifest` with only its format, version and files.
    contents   bytea NOT NULL,
    files      integer NOT NULL,
    bytes      bigint NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

-- Every manifest that was signed. A channel's is the one with the highest sequence.
CREATE TABLE manifests (
    -- A `croupier.v1.ReleaseChannel`.
    channel     integer NOT NULL,
    sequence    bigint NOT NULL,
    version     text NOT NULL REFERENCES releases,
    min_version text NOT NULL,
    -- The sequence that a rollback returns to.
    previous    bigint,
    issued_at   timestamptz NOT NULL,
    manifest    bytea NOT NULL,
    signature   bytea NOT NULL,
    public_key  bytea NOT NULL,
    PRIMARY KEY (channel, sequence)
);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON releases
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON manifests
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE VIEW channel_manifests AS
    SELECT * FROM manifests WHERE (channel, sequence) IN (SELECT channel, max(sequence) FROM manifests GROUP BY channel);

CREATE TABLE articles (
    -- Of version 7, so it sorts by age.
    id           uuid PRIMARY KEY,
    -- A `croupier.v1.ArticleKind`.
    kind         integer NOT NULL,
    title_en     text NOT NULL,
    title_ru     text NOT NULL,
    body_en      text NOT NULL,
    body_ru      text NOT NULL,
    published_at timestamptz NOT NULL DEFAULT now()
);

-- It has one row.
CREATE TABLE service_notice (
    -- A `croupier.v1.ServiceState`.
    state     integer NOT NULL,
    notice_en text NOT NULL,
    notice_ru text NOT NULL
);

INSERT INTO service_notice VALUES (1, '', '');
