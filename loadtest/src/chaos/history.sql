SELECT id, game, rules_version, content_version, state = 'finished' AS is_finished, parked_reason,
       setup, archive, snapshot, snapshot_position,
       ARRAY(
           SELECT entry FROM (
               SELECT position, entry FROM compacted_journal WHERE match_id = id
               UNION ALL
               SELECT position, entry FROM journal WHERE match_id = id
           ) AS whole
           ORDER BY position
       ) AS journal
FROM matches
