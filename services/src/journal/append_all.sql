-- The batch form of `fence`. Each shard is locked once, and unless all are at their epochs, nothing is written.
-- $2 has the shard of each lease in the batch, and $3 an epoch for every shard there is.
WITH held AS MATERIALIZED (
    SELECT FROM shards
    WHERE shard = ANY($2::smallint[]) AND epoch = ($3::bigint[])[shard + 1] AND owner = $1
      AND EXISTS (SELECT FROM nodes WHERE incarnation = $1 AND expires_at > clock_timestamp())
    ORDER BY shard
    FOR KEY SHARE
)
INSERT INTO journal (match_id, position, entry)
SELECT match_id, position, entry
FROM unnest($4::uuid[], $5::bigint[], $6::bytea[]) AS pending (match_id, position, entry)
WHERE (SELECT count(*) FROM held) = cardinality($2)
