-- A replay is open to everyone while any of its players shares it.
ALTER TABLE seats ADD shares_replay boolean NOT NULL DEFAULT false;
