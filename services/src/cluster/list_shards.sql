SELECT shard, owner, name AS owner_name, epoch
FROM shards LEFT JOIN nodes ON incarnation = owner
ORDER BY shard
