WITH taken AS (
    DELETE FROM counters
    WHERE ctid = ANY (ARRAY(SELECT ctid FROM counters WHERE NOT is_sum LIMIT $1 FOR UPDATE SKIP LOCKED))
    RETURNING topic, bucket, detail, amounts
), totals AS (
    SELECT topic, bucket, detail, key, sum(value::bigint) AS total FROM taken, jsonb_each(amounts) GROUP BY 1, 2, 3, 4
), summed AS (
    INSERT INTO counters
    SELECT topic, bucket, detail, jsonb_object_agg(key, total), true FROM totals GROUP BY 1, 2, 3
    -- Two nodes then lock the sums in the same order.
    ORDER BY 1, 2, 3
    ON CONFLICT (topic, bucket, detail) WHERE is_sum DO UPDATE SET amounts = counters.amounts || (
        SELECT jsonb_object_agg(key, value::bigint + coalesce((counters.amounts -> key)::bigint, 0))
        FROM jsonb_each(excluded.amounts)
    )
)
SELECT count(*) FROM taken
