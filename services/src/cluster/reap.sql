-- Deleting the row settles a race with the node's last renewal: only one of the two can win.
WITH dead AS (
    DELETE FROM nodes
    WHERE incarnation = $1 AND expires_at <= clock_timestamp()
    RETURNING incarnation, renewed_at
)
UPDATE shards
SET owner = NULL, epoch = epoch + 1, down_since = coalesce(down_since, dead.renewed_at)
FROM dead
WHERE owner = dead.incarnation
