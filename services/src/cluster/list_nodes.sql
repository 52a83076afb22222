SELECT incarnation, name, address, version, draining,
       expires_at <= clock_timestamp() AS expired,
       millis(started_at) AS started_at_ms,
       (SELECT count(*) FROM shards WHERE owner = incarnation) AS shards
FROM nodes
ORDER BY name, started_at
