WITH reseeded AS (
    UPDATE players SET booster_seed = new_seed(), boosters_opened = boosters_opened + 1
    WHERE user_id = $1
    RETURNING boosters_opened
)
INSERT INTO booster_openings
    (user_id, number, transaction_id, set, cards, server_seed, client_seed, owned, content_version)
SELECT $1, boosters_opened, $2, $3, $4, $5, $6, $7, $8 FROM reseeded
RETURNING number, (SELECT millis(at) FROM ledger_transactions WHERE id = $2) AS at_ms,
          set, cards, server_seed, client_seed, owned, content_version
