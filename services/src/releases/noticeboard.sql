SELECT state, notice_en, notice_ru,
       EXISTS (
           SELECT FROM shards LEFT JOIN nodes ON incarnation = owner WHERE coalesce(expires_at <= now(), true)
       ) AS has_unserved_shards,
       (SELECT min_version FROM channel_manifests WHERE channel = $1) AS stable_minimum,
       (SELECT min_version FROM channel_manifests WHERE channel = $2) AS beta_minimum
FROM service_notice
