SELECT game, rules_version, content_version, state, setup, snapshot, archive,
       CASE WHEN snapshot IS NULL THEN checkpoint END AS checkpoint,
       parked_reason IS NOT NULL AS is_parked,
       ARRAY(
           SELECT kept.profile FROM seats
           LEFT JOIN game_profiles AS kept ON kept.user_id = seats.user_id AND kept.game = matches.game
           WHERE match_id = id
           ORDER BY seat
       ) AS profiles,
       ARRAY(
           SELECT entry FROM journal
           WHERE match_id = id AND position > snapshot_position
           ORDER BY position
       ) AS journal
FROM matches
WHERE id = $1 AND (setup IS NOT NULL OR archive IS NOT NULL)
