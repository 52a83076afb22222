-- Each count reads an index of just those rows, and stops at $1.
SELECT
    (SELECT count(*) FROM (
        SELECT FROM jobs WHERE failed_at IS NULL AND run_at <= now() LIMIT $1
    ) AS due) AS jobs_due,
    (SELECT count(*) FROM (
        SELECT FROM jobs WHERE failed_at IS NOT NULL LIMIT $1
    ) AS resting) AS jobs_resting,
    (SELECT extract(epoch FROM now() - least(min(run_at), now()))::bigint
     FROM jobs WHERE failed_at IS NULL) AS job_delay_seconds,
    (SELECT count(*) FROM (
        SELECT FROM matches WHERE parked_reason IS NOT NULL AND state <> 'finished' LIMIT $1
    ) AS parked) AS matches_parked,
    pg_database_size(oid) AS database_bytes,
    age(datfrozenxid)::bigint AS transaction_age,
    mxid_age(datminmxid)::bigint AS multixact_age
FROM pg_database
WHERE datname = current_database()
