-- Who is alive, and who owns what. Postgres decides both.

CREATE FUNCTION millis(at timestamptz) RETURNS bigint
    LANGUAGE sql STABLE STRICT
    RETURN (extract(epoch FROM at) * 1000)::bigint;

CREATE FUNCTION from_millis(ms bigint) RETURNS timestamptz
    LANGUAGE sql STABLE STRICT
    RETURN to_timestamp(0) + ms * interval '1 millisecond';

-- Must agree with `Shard::of`. The last byte of every kind of UUID that we use is uniform.
CREATE FUNCTION shard_of(id uuid) RETURNS smallint
    LANGUAGE sql IMMUTABLE STRICT
    RETURN get_byte(uuid_send(id), 15) % 128;

-- One row for each life of a node. A node whose lease lapses comes back as a new incarnation.
CREATE TABLE nodes (
    incarnation uuid PRIMARY KEY,
    name        text NOT NULL,
    address     text NOT NULL,
    version     text NOT NULL,
    draining    boolean NOT NULL DEFAULT false,
    started_at  timestamptz NOT NULL DEFAULT now(),
    renewed_at  timestamptz NOT NULL DEFAULT now(),
    expires_at  timestamptz NOT NULL
);

CREATE TABLE shards (
    shard      smallint PRIMARY KEY,
    owner      uuid REFERENCES nodes,
    epoch      bigint NOT NULL DEFAULT 0,
    -- When the shard was last served, until an owner has woken its matches again.
    down_since timestamptz,
    -- Makes a change of epoch a change of key, which waits for every FOR KEY SHARE lock on the row.
    UNIQUE (shard, epoch)
);

INSERT INTO shards (shard) SELECT generate_series(0, 127);

-- True only for the shard's present owner while it lives. Nobody can take the shard over
-- until the calling transaction ends.
CREATE FUNCTION fence(held_shard smallint, held_epoch bigint) RETURNS boolean
    LANGUAGE plpgsql VOLATILE
AS $$
BEGIN
    PERFORM FROM shards JOIN nodes ON incarnation = owner
    WHERE shard = held_shard AND epoch = held_epoch AND expires_at > clock_timestamp()
    FOR KEY SHARE OF shards;
    RETURN FOUND;
END
$$;

-- What one actor causes in another. The owner of the target's shard delivers it, at least once.
CREATE TABLE jobs (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind       text NOT NULL,
    target     uuid NOT NULL,
    -- What it is about, such as a match.
    subject    uuid,
    created_at timestamptz NOT NULL DEFAULT now(),
    run_at     timestamptz NOT NULL DEFAULT now(),
    attempts   integer NOT NULL DEFAULT 0,
    last_error text,
    -- Set when the attempts ran out. The job then rests until an operator retries it.
    failed_at  timestamptz
);

CREATE INDEX jobs_due ON jobs (run_at) WHERE failed_at IS NULL;
CREATE INDEX jobs_resting ON jobs (failed_at) WHERE failed_at IS NOT NULL;
