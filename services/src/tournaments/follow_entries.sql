WITH withdrawn AS (
    DELETE FROM tournament_entries WHERE tournament_id = $1 AND user_id = ANY($3)
), unlocked AS (
    DELETE FROM card_locks WHERE holder = $1 AND user_id = ANY($3)
)
INSERT INTO tournament_entries (tournament_id, user_id) SELECT $1, unnest($2::uuid[])
ON CONFLICT DO NOTHING
