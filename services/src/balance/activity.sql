WITH days AS (
    SELECT today - back AS day, today
    FROM generate_series(0, $1 - 1) AS back, CAST(now() AT TIME ZONE 'UTC' AS date) AS today
)
SELECT to_char(days.day, 'YYYY-MM-DD') AS day,
       (SELECT count(*) FROM active_days WHERE active_days.day = days.day) AS active_users,
       new_users,
       CASE WHEN days.day + 1 < today THEN back_on_d1 END AS retained_d1,
       CASE WHEN days.day + 7 < today THEN back_on_d7 END AS retained_d7
FROM days, LATERAL (
    SELECT count(*) AS new_users, count(d1.user_id) AS back_on_d1, count(d7.user_id) AS back_on_d7
    FROM users
        LEFT JOIN active_days AS d1 ON d1.user_id = users.id AND d1.day = days.day + 1
        LEFT JOIN active_days AS d7 ON d7.user_id = users.id AND d7.day = days.day + 7
    WHERE created_at >= days.day::timestamp AT TIME ZONE 'UTC'
      AND created_at < (days.day + 1)::timestamp AT TIME ZONE 'UTC'
) AS cohort
ORDER BY days.day
