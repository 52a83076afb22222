-- Notes every row that changes, so that a test can see what a call did, and take it back.
CREATE SCHEMA watch;
CREATE TABLE watch.changes (number serial, relation regclass, before text, after text);

CREATE FUNCTION watch.note() RETURNS trigger
    LANGUAGE plpgsql
AS $$
BEGIN
    INSERT INTO watch.changes (relation, before, after)
    SELECT TG_RELID, OLD::text, NEW::text WHERE OLD::text IS DISTINCT FROM NEW::text;
    RETURN NULL;
END
$$;

-- As a replica, which runs no triggers.
CREATE FUNCTION watch.rewind() RETURNS void
    LANGUAGE plpgsql
    SET session_replication_role = replica
AS $$
DECLARE
    change watch.changes;
BEGIN
    FOR change IN SELECT * FROM watch.changes ORDER BY number DESC LOOP
        EXECUTE format('DELETE FROM %s AS it WHERE it::text = $1', change.relation) USING change.after;
        CONTINUE WHEN change.before IS NULL;
        EXECUTE format('INSERT INTO %1$s OVERRIDING SYSTEM VALUE SELECT ($1::%1$s).*', change.relation)
            USING change.before;
    END LOOP;
    DELETE FROM watch.changes;
END
$$;

DO $$
DECLARE
    name text;
BEGIN
    FOR name IN
        SELECT tablename FROM pg_tables
        WHERE schemaname = 'public' AND tablename NOT IN ('nodes', 'shards', 'jobs', 'receipts', 'counters')
    LOOP
        EXECUTE format(
            'CREATE TRIGGER watch AFTER INSERT OR UPDATE OR DELETE ON %I FOR EACH ROW EXECUTE FUNCTION watch.note()', name
        );
    END LOOP;
END
$$;

-- A job's delivery is not its caller's doing, and a short refusal is remembered under its key on purpose.
CREATE TRIGGER watch AFTER INSERT ON jobs FOR EACH ROW EXECUTE FUNCTION watch.note();
CREATE TRIGGER watch AFTER INSERT ON receipts
    FOR EACH ROW WHEN (NOT NEW.is_refusal OR length(NEW.reply) > 2000) EXECUTE FUNCTION watch.note();
