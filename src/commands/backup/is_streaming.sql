SELECT EXISTS (SELECT FROM pg_replication_slots WHERE slot_name = $1 AND active AND restart_lsn IS NOT NULL)
