-- Which builds can serve this schema. A build's schema version is the number of its newest migration.

CREATE TABLE schema_compatibility (
    is_only_row    boolean PRIMARY KEY DEFAULT true CHECK (is_only_row),
    oldest_version bigint NOT NULL
);

INSERT INTO schema_compatibility (oldest_version) VALUES (17);

ALTER TABLE nodes ADD schema_version bigint NOT NULL DEFAULT 0;

-- A migration that older builds cannot work with calls this first. It fails while any of them is running.
CREATE FUNCTION retire_builds_before(needed bigint) RETURNS void
    LANGUAGE plpgsql
AS $$
DECLARE
    stragglers text;
BEGIN
    UPDATE schema_compatibility SET oldest_version = greatest(oldest_version, needed);
    SELECT string_agg(name, ', ' ORDER BY name) INTO stragglers
    FROM nodes WHERE schema_version < needed AND expires_at > clock_timestamp();
    IF stragglers IS NOT NULL THEN
        RAISE EXCEPTION 'it needs every node to have migration %: upgrade or stop % first', needed, stragglers;
    END IF;
END
$$;

-- A node checks the schema as it starts. This stops one that was starting, or cut off, while its build was retired.
CREATE FUNCTION refuse_retired_build() RETURNS trigger
    LANGUAGE plpgsql
AS $$
DECLARE
    needed bigint;
BEGIN
    SELECT oldest_version INTO needed FROM schema_compatibility FOR SHARE;
    IF NEW.schema_version < needed THEN
        RAISE EXCEPTION 'the database is too new for this build: it needs a build with migration %', needed;
    END IF;
    RETURN NEW;
END
$$;

CREATE TRIGGER refuse_retired_build BEFORE INSERT ON nodes
    FOR EACH ROW EXECUTE FUNCTION refuse_retired_build();
