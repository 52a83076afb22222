seat, deck_id, shares_replay, (
    SELECT json_build_object('game', game, 'queue', queue, 'outcome', outcome,
                             'created_at', created_at, 'finished_at', finished_at)
    FROM matches WHERE id = match_id
) AS match
