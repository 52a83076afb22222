SELECT to_char(date '1970-01-01' + day, 'YYYY-MM-DD') AS day, active_users, new_users,
       CASE WHEN day + 1 < today THEN back_on_d1 END AS retained_d1,
       CASE WHEN day + 7 < today THEN back_on_d7 END AS retained_d7
FROM day_number(now()) AS today, generate_series(today - $1 + 1, today) AS days (day), LATERAL (
    SELECT coalesce(sum((amounts -> 'active')::bigint), 0)::bigint AS active_users,
           coalesce(sum((amounts -> 'new')::bigint), 0)::bigint AS new_users,
           coalesce(sum((amounts -> 'd1')::bigint), 0)::bigint AS back_on_d1,
           coalesce(sum((amounts -> 'd7')::bigint), 0)::bigint AS back_on_d7
    FROM counters WHERE topic = 'activity' AND bucket = days.day
) AS counts
ORDER BY days.day
