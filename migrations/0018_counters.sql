-- Running counts, so that no request counts the rows of a large table.
--
-- Triggers only append changes here, so that no transaction waits for a row that others share. The nodes fold the changes
-- into one sum for each key. A reader adds up both kinds of row, and so is exact at all times.
CREATE TABLE counters (
    topic   text NOT NULL,
    -- What readers take a range of: stars, hours or days.
    bucket  bigint NOT NULL,
    detail  text[] NOT NULL,
    -- A number for each name.
    amounts jsonb NOT NULL,
    is_sum  boolean NOT NULL DEFAULT false
);

CREATE INDEX counters_by_bucket ON counters (topic, bucket);
CREATE UNIQUE INDEX counters_summed ON counters (topic, bucket, detail) WHERE is_sum;
CREATE INDEX counters_to_fold ON counters (topic) WHERE NOT is_sum;

CREATE TYPE counted AS (topic text, bucket bigint, detail text[], names text[]);

-- Days since 1970, in UTC.
CREATE FUNCTION day_number(at timestamptz) RETURNS integer
    LANGUAGE sql IMMUTABLE STRICT
    RETURN (at AT TIME ZONE 'UTC')::date - date '1970-01-01';

CREATE FUNCTION hour_number(ms bigint) RETURNS bigint
    LANGUAGE sql IMMUTABLE STRICT
    RETURN ms / 3600000;

-- These are not in plain SQL, as Postgres 15 fails to plan their inlined form.
--
-- A place on a leaderboard comes after those with more stars, and those who reached the same stars in an earlier hour.
CREATE FUNCTION counts_of(standing standings) RETURNS SETOF counted
    LANGUAGE plpgsql STABLE
AS $$
BEGIN
    RETURN QUERY
    SELECT concat_ws(' ', 'stars', standing.format, standing.season), standing.stars::bigint, '{}'::text[], ARRAY['players']
    UNION ALL
    SELECT concat_ws(' ', 'hours', standing.format, standing.season, standing.stars),
           hour_number(standing.reached_ms), '{}', ARRAY['players'];
END
$$;

CREATE FUNCTION counts_of(deck played_decks) RETURNS SETOF counted
    LANGUAGE plpgsql STABLE
AS $$
BEGIN
    RETURN QUERY
    SELECT topic, day_number(deck.ended_at)::bigint, ARRAY[deck.format, deck.stakes, deck.is_win::text], names
    FROM (VALUES ('clans', ARRAY[deck.clan]), ('cards', deck.cards)) AS topics (topic, names);
END
$$;

CREATE FUNCTION counts_of(newcomer users) RETURNS SETOF counted
    LANGUAGE plpgsql STABLE
AS $$
BEGIN
    RETURN QUERY
    SELECT 'activity', day_number(newcomer.created_at)::bigint, '{}'::text[], ARRAY['new'];
END
$$;

-- A return on the first or seventh day counts for the day of the registration.
CREATE FUNCTION counts_of(visit active_days) RETURNS SETOF counted
    LANGUAGE plpgsql STABLE
AS $$
BEGIN
    RETURN QUERY
    SELECT 'activity', (visit.day - date '1970-01-01')::bigint, '{}'::text[], ARRAY['active']
    UNION ALL
    SELECT 'activity', day_number(created_at), '{}', ARRAY['d' || later::text]
    FROM users, unnest(ARRAY[1, 7]) AS later
    WHERE id = visit.user_id AND day_number(created_at) + later = visit.day - date '1970-01-01';
END
$$;

CREATE FUNCTION each_name(names text[], amount integer) RETURNS jsonb
    LANGUAGE sql STABLE
    RETURN (SELECT coalesce(jsonb_object_agg(name, amount), '{}') FROM unnest(names) AS name);

CREATE FUNCTION count_row() RETURNS trigger
    LANGUAGE plpgsql
AS $$
BEGIN
    IF TG_OP <> 'INSERT' THEN
        INSERT INTO counters SELECT topic, bucket, detail, each_name(names, -1) FROM counts_of(OLD);
    END IF;
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO counters SELECT topic, bucket, detail, each_name(names, 1) FROM counts_of(NEW);
    END IF;
    RETURN NULL;
END
$$;

CREATE TRIGGER count_row AFTER INSERT OR DELETE ON standings FOR EACH ROW EXECUTE FUNCTION count_row();
CREATE TRIGGER count_moved_row AFTER UPDATE ON standings FOR EACH ROW
    WHEN ((OLD.stars, OLD.reached_ms) <> (NEW.stars, NEW.reached_ms)) EXECUTE FUNCTION count_row();
CREATE TRIGGER count_row AFTER INSERT ON played_decks FOR EACH ROW EXECUTE FUNCTION count_row();
CREATE TRIGGER count_row AFTER INSERT ON users FOR EACH ROW EXECUTE FUNCTION count_row();
CREATE TRIGGER count_row AFTER INSERT ON active_days FOR EACH ROW EXECUTE FUNCTION count_row();

-- Counts everything anew, after rows were changed by hand. Writers of the four tables wait meanwhile.
CREATE PROCEDURE recount()
    LANGUAGE plpgsql
AS $$
BEGIN
    LOCK counters IN EXCLUSIVE MODE;
    DELETE FROM counters;
    WITH everything AS (
        SELECT counts.* FROM standings, counts_of(standings) AS counts
        UNION ALL SELECT counts.* FROM played_decks, counts_of(played_decks) AS counts
        UNION ALL SELECT counts.* FROM users, counts_of(users) AS counts
        UNION ALL SELECT counts.* FROM active_days, counts_of(active_days) AS counts
    ), totals AS (
        SELECT topic, bucket, detail, name, count(*) AS total FROM everything, unnest(names) AS name GROUP BY 1, 2, 3, 4
    )
    INSERT INTO counters
    SELECT topic, bucket, detail, jsonb_object_agg(name, total), true FROM totals GROUP BY 1, 2, 3;
END
$$;

CALL recount();
