-- A user comes once for each open standing. With DISTINCT, or with no order, the planner reads the whole table.
SELECT user_id FROM standings
WHERE NOT is_closed AND season < $1 AND shard_of(user_id) = ANY($2)
  AND user_id NOT IN (SELECT target FROM jobs WHERE kind = 'settle_match' AND failed_at IS NULL)
ORDER BY season
LIMIT $3
