SELECT login, login_folded, tutorial_done, starter_deck, booster_seed, stocked_for, rated_matches,
       last_opponent, deleted_at IS NOT NULL AS is_deleted,
       -- A later layout fails to decode, and so is not written over.
       CASE progress_version WHEN 1 THEN progress END AS progress
FROM players JOIN users ON id = user_id
WHERE user_id = $1
FOR NO KEY UPDATE OF players
