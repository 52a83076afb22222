SELECT login, login_folded, tutorial_done, starter_deck, booster_seed, stocked_for, progress, rated_matches,
       last_opponent, deleted_at IS NOT NULL AS is_deleted
FROM players JOIN users ON id = user_id
WHERE user_id = $1
FOR NO KEY UPDATE OF players
