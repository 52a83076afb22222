-- The credentials with which programs, such as coding agents, report to an instance. Revoking one deletes it.

CREATE TABLE agent_tokens (
    id           uuid PRIMARY KEY,
    user_id      uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    match_id     uuid NOT NULL REFERENCES matches ON DELETE CASCADE,
    -- The game's id for its holder. It is used again after a revocation, so that instances stay bounded.
    agent        integer NOT NULL,
    name         text NOT NULL,
    -- SHA-256 of the token, which is random and shown once.
    token_hash   bytea NOT NULL UNIQUE,
    created_at   timestamptz NOT NULL DEFAULT now(),
    -- To within a minute.
    last_used_at timestamptz,
    UNIQUE (match_id, agent)
);

CREATE INDEX agent_tokens_by_user ON agent_tokens (user_id);
