SELECT id, state = 'finished' AS is_finished, setup, archive,
       ARRAY(SELECT entry FROM journal WHERE match_id = id ORDER BY position) AS journal
FROM matches
