SELECT game, rules_version, content_version, state, setup, snapshot, archive,
       parked_reason IS NOT NULL AS is_parked,
       (SELECT count(*) FROM seats WHERE match_id = id) AS seats,
       ARRAY(
           SELECT entry FROM journal
           WHERE match_id = id AND position > snapshot_position
           ORDER BY position
       ) AS journal
FROM matches
WHERE id = $1
