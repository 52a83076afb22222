SELECT id, game, rules_version, content_version, queue, state, parked_reason, outcome,
       ARRAY(SELECT user_id FROM seats WHERE match_id = id ORDER BY seat) AS user_ids,
       shard, nodes.name AS owner,
       (SELECT count(*) FROM journal WHERE match_id = id) AS journal_entries,
       snapshot_position, octet_length(archive) AS archive_bytes,
       millis(created_at) AS created_at_ms, millis(finished_at) AS finished_at_ms
FROM matches
JOIN shards ON shard = shard_of(id)
LEFT JOIN nodes ON incarnation = shards.owner
WHERE id = $1
