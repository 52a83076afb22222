-- For erasing an account.
CREATE INDEX flags_by_user ON flags USING gin (user_ids) WITH (fastupdate = off) WHERE kind IN (1, 2);
