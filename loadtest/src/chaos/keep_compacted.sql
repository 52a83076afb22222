-- A snapshot replaces an endless instance's journal. The audit needs all of it, so this keeps a copy.

CREATE TABLE compacted_journal (match_id uuid, position bigint, entry bytea);

CREATE INDEX ON compacted_journal (match_id);

CREATE FUNCTION keep_compacted() RETURNS trigger
    LANGUAGE plpgsql
AS $$
BEGIN
    INSERT INTO compacted_journal (match_id, position, entry)
    SELECT match_id, position, entry FROM deleted JOIN matches ON id = match_id WHERE archive IS NULL;
    RETURN NULL;
END
$$;

CREATE TRIGGER keep_compacted AFTER DELETE ON journal REFERENCING OLD TABLE AS deleted
    FOR EACH STATEMENT EXECUTE FUNCTION keep_compacted();
