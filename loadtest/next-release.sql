-- no-transaction
-- The migration of the stand-in for the next release. It gives every table one more column, and so finds any
-- statement that cannot bear one. It takes one table at a time, as it would never get its turn at all of them.
DO $$
DECLARE
    name text;
BEGIN
    FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_sqlx_migrations' LOOP
        EXECUTE format('ALTER TABLE %I ADD IF NOT EXISTS added_by_next_release text', name);
        COMMIT;
    END LOOP;
END
$$
