SELECT state = 'finished' AS is_over,
       (SELECT seat FROM seats WHERE match_id = id AND user_id = $2) AS own_seat,
       EXISTS (SELECT FROM seats WHERE match_id = id AND shares_replay) AS is_shared,
       (SELECT state FROM tournaments JOIN tournament_matches ON tournament_id = id WHERE match_id = $1) AS event_state
FROM matches
WHERE id = $1
