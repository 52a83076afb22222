-- As append_all.sql, but each row is written or left out by itself.
WITH held AS MATERIALIZED (
    SELECT shard, epoch FROM shards
    WHERE shard = ANY($2) AND owner = $1
      AND EXISTS (SELECT FROM nodes WHERE incarnation = $1 AND expires_at > clock_timestamp())
    ORDER BY shard
    FOR KEY SHARE
)
INSERT INTO journal (match_id, position, entry)
SELECT match_id, position, entry
FROM unnest($2::smallint[], $3::bigint[], $4::uuid[], $5::bigint[], $6::bytea[])
    AS pending (shard, epoch, match_id, position, entry)
JOIN held USING (shard, epoch)
ON CONFLICT DO NOTHING
RETURNING match_id
