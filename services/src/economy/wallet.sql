SELECT tutorial_done, starter_deck, booster_seed, (
    SELECT coalesce(jsonb_object_agg(asset, amount), '{}') FROM holdings
    WHERE user_id = $1 AND amount > 0 AND NOT starts_with(asset, 'card:')
) AS holdings
FROM players WHERE user_id = $1
