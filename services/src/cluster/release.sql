WITH ours AS (
    SELECT shard FROM shards WHERE shard = ANY($2) AND owner = $1 ORDER BY shard FOR UPDATE
)
UPDATE shards
SET owner = NULL, epoch = epoch + 1,
    down_since = coalesce(down_since, clock_timestamp() - $3 * interval '1 millisecond')
FROM ours
WHERE shards.shard = ours.shard
