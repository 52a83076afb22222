SELECT (
    SELECT coalesce(jsonb_object_agg(slot, id), '{}')
    FROM players, jsonb_each_text(cosmetics) AS worn (slot, id)
    WHERE players.user_id = asked.user_id AND EXISTS (
        SELECT FROM holdings WHERE holdings.user_id = asked.user_id AND asset = 'cosmetic:' || id AND amount > 0
    )
)
FROM unnest($1::uuid[]) WITH ORDINALITY AS asked (user_id, place)
ORDER BY place
