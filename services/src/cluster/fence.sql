-- A transaction whose node has gone quiet must not hold up a handover of the shard.
SELECT fence($1, $2) AS held, set_config('idle_in_transaction_session_timeout', $3, true)
