-- So that no listing reads much more than its page.

CREATE EXTENSION IF NOT EXISTS pg_trgm;
CREATE INDEX users_by_part_of_login ON users USING gin (login_folded gin_trgm_ops);
CREATE INDEX users_on_staff ON users (login_folded) WHERE role <> 'player';

CREATE INDEX draft_runs_by_user ON draft_runs (user_id, id);
CREATE INDEX flags_by_age ON flags (kind, raised_at);
CREATE INDEX sanctions_by_end ON sanctions (until) WHERE lifted_at IS NULL;

CREATE INDEX support_tickets_closed ON support_tickets (due_at, id DESC) WHERE closed_at IS NOT NULL;
CREATE INDEX support_tickets_closed_by_desk ON support_tickets (desk, due_at, id DESC) WHERE closed_at IS NOT NULL;
CREATE INDEX support_tickets_by_assignee ON support_tickets (assignee, due_at, id DESC) WHERE assignee IS NOT NULL;

-- The votes for each choice, counted as they are cast. Null is none.
ALTER TABLE polls ADD tally bigint[] NOT NULL DEFAULT '{}';

UPDATE polls SET tally = ARRAY(
    SELECT (SELECT count(*) FROM poll_votes WHERE poll_id = polls.id AND choice = place - 1)
    FROM generate_subscripts(choices_en, 1) AS place ORDER BY place
);

DROP INDEX poll_votes_by_choice;

CREATE FUNCTION tally_vote() RETURNS trigger
    LANGUAGE plpgsql
AS $$
BEGIN
    UPDATE polls SET tally[OLD.choice + 1] = tally[OLD.choice + 1] - 1 WHERE id = OLD.poll_id;
    UPDATE polls SET tally[NEW.choice + 1] = coalesce(tally[NEW.choice + 1], 0) + 1 WHERE id = NEW.poll_id;
    RETURN NULL;
END
$$;

CREATE TRIGGER tally_vote AFTER INSERT OR UPDATE OR DELETE ON poll_votes
    FOR EACH ROW EXECUTE FUNCTION tally_vote();
