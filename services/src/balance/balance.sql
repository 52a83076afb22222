SELECT topic = 'clans' AS is_clan, key AS id, sum(value::bigint)::bigint AS decks,
       coalesce(sum(value::bigint) FILTER (WHERE detail[3]::boolean), 0)::bigint AS wins
FROM counters, jsonb_each(amounts)
WHERE topic IN ('clans', 'cards') AND bucket >= day_number(now()) - $1 AND $2 IN ('', detail[1]) AND $3 IN ('', detail[2])
GROUP BY topic, key
ORDER BY decks DESC, id
