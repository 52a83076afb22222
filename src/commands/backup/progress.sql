SELECT (pg_last_wal_replay_lsn() - '0/0')::bigint, pg_size_bytes(current_setting('wal_segment_size'))
