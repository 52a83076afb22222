SELECT code, coalesce(decks, 0) AS decks, coalesce(needed, 0) AS needed, neediest, coalesce(locked, 0) AS locked
FROM (
    SELECT code, count(*) AS decks, max(copies::bigint) AS needed,
           (array_agg(name ORDER BY copies::bigint DESC))[1] AS neediest
    FROM decks, jsonb_each(cards) AS lines (code, copies)
    WHERE user_id = $1 GROUP BY code
) AS in_decks FULL JOIN (
    SELECT code, max(copies::bigint) AS locked
    FROM card_locks, jsonb_each(cards) AS lines (code, copies)
    WHERE user_id = $1 GROUP BY code
) AS in_locks USING (code)
