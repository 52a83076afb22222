-- A template, which is filled in from the inventory and from nothing else.
SELECT (SELECT to_jsonb(place) FROM (SELECT {key}) AS place)::text, to_jsonb(page)::text
FROM (
    SELECT {key}, {rest} FROM {name} WHERE {owner} = $1 AND {is_next} ORDER BY {key} LIMIT $2
) AS page
ORDER BY {key}
