SELECT count(*) AS finished_matches,
       avg(octet_length(archive))::bigint AS archive_bytes,
       avg(pg_column_size(matches.*) + seat_bytes)::bigint AS bytes_per_match
FROM matches,
     LATERAL (SELECT sum(pg_column_size(seats.*)) AS seat_bytes FROM seats WHERE match_id = id) AS seated
WHERE state = 'finished'
