-- Claiming a shard that is ours already raises its epoch, and so shuts out a write of unknown outcome.
-- A shard that such a write still locks is left for the next round.
WITH free AS (
    SELECT shard FROM shards
    WHERE shard = ANY($2) AND (owner IS NULL OR owner = $1)
      AND EXISTS (SELECT FROM nodes WHERE incarnation = $1 AND expires_at > clock_timestamp())
    FOR UPDATE SKIP LOCKED
)
UPDATE shards
SET owner = $1, epoch = epoch + 1
FROM free
WHERE shards.shard = free.shard
RETURNING shards.shard, epoch, millis(down_since)
