# Run with `promtool test rules`. Each alert is first seen quiet, and then firing.
rule_files: [alerts.yml]
evaluation_interval: 30s

tests:
  - name: one of two nodes dies
    interval: 1m
    input_series:
      - series: up{job="croupier", instance="a"}
        values: 1 1 0 0
      - series: up{job="croupier", instance="b"}
        values: 1 1 1 1
      - series: up{job="other", instance="c"}
        values: 0 0 0 0
    alert_rule_test:
      - { alertname: CroupierNodeDown, eval_time: 2m }
      - alertname: CroupierNodeDown
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: page, job: croupier, instance: a }
            exp_annotations:
              summary: a does not answer scrapes.
              runbook: docs/runbook.md#croupiernodedown

  - name: the last ready node loses its lease
    interval: 1m
    input_series:
      - series: croupier_ready{instance="a"}
        values: 0 0 0 0
      - series: croupier_ready{instance="b"}
        values: 1 1 0 0
    alert_rule_test:
      - { alertname: CroupierNoNodeReady, eval_time: 2m }
      - alertname: CroupierNoNodeReady
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: No node is ready, so nobody can play.
              runbook: docs/runbook.md#croupiernonodeready

  - name: a failover is reported for ten minutes
    interval: 1m
    input_series:
      - series: croupier_failovers_total{instance="a"}
        values: 0 0 1x20
    alert_rule_test:
      - { alertname: CroupierFailover, eval_time: 1m }
      - { alertname: CroupierFailover, eval_time: 15m }
      - alertname: CroupierFailover
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: A node lost its shards without draining.
              runbook: docs/runbook.md#croupierfailover

  - name: shards are unowned only when every node says so
    interval: 1m
    input_series:
      - series: croupier_shards{instance="a", route="nowhere"}
        values: 128 128 128 128
      - series: croupier_shards{instance="b", route="nowhere"}
        values: 0 0 5 5
    alert_rule_test:
      - { alertname: CroupierUnownedShards, eval_time: 2m }
      - alertname: CroupierUnownedShards
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: 5 shards have no owner.
              runbook: docs/runbook.md#croupierunownedshards

  - name: wrong passwords are not errors, and probes do not dilute those that are
    interval: 1m
    input_series:
      - series: croupier_rpc_requests_total{method="croupier.v1.AccountService/Login", code="Ok"}
        values: 0+40x30
      - series: croupier_rpc_requests_total{method="croupier.v1.AccountService/Login", code="Unauthenticated"}
        values: 0+50x30
      - series: croupier_rpc_requests_total{method="croupier.v1.AccountService/Login", code="Unavailable"}
        values: 0x10 10+10x19
      - series: croupier_rpc_requests_total{method="grpc.health.v1.Health/Check", code="Ok"}
        values: 0+9000x30
    alert_rule_test:
      - { alertname: CroupierCallErrors, eval_time: 10m }
      - alertname: CroupierCallErrors
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: 10% of calls fail on the server's side.
              runbook: docs/runbook.md#croupiercallerrors

  - name: rejections are not errors, and a flood over the limit hides none
    interval: 1m
    input_series:
      - series: croupier_intents_total{outcome="accepted"}
        values: 0+50x30
      - series: croupier_intents_total{outcome="rejected"}
        values: 0+45x30
      - series: croupier_intents_total{outcome="refused"}
        values: 0+9000x30
      - series: croupier_intents_total{outcome="failed"}
        values: 0x10 5+5x19
    alert_rule_test:
      - { alertname: CroupierIntentErrors, eval_time: 10m }
      - alertname: CroupierIntentErrors
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: 5% of intents get no verdict.
              runbook: docs/runbook.md#croupierintenterrors

  - name: mailboxes back up
    interval: 1m
    input_series:
      - series: croupier_mailbox_lag_seconds_bucket{instance="a", kind="match", le="0.25"}
        values: 0+100x10 1000x19
      - series: croupier_mailbox_lag_seconds_bucket{instance="a", kind="match", le="0.5"}
        values: 0+100x30
      - series: croupier_mailbox_lag_seconds_bucket{instance="a", kind="match", le="+Inf"}
        values: 0+100x30
    alert_rule_test:
      - { alertname: CroupierActorLag, eval_time: 10m }
      - alertname: CroupierActorLag
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: page, instance: a, kind: match }
            exp_annotations:
              summary: Calls wait over 250 ms for match actors on a (p99).
              runbook: docs/runbook.md#croupieractorlag

  - name: one panic is enough
    interval: 1m
    input_series:
      - series: croupier_engine_faults_total{instance="a"}
        values: 0 0 1x20
    alert_rule_test:
      - { alertname: CroupierEngineFault, eval_time: 1m }
      - { alertname: CroupierEngineFault, eval_time: 15m }
      - alertname: CroupierEngineFault
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: page, instance: a }
            exp_annotations:
              summary: A game's rules failed on a.
              runbook: docs/runbook.md#croupierenginefault

  - name: every node reports the same parked matches
    interval: 1m
    input_series:
      - series: croupier_matches_parked{instance="a"}
        values: 0 0 2 2
      - series: croupier_matches_parked{instance="b"}
        values: 0 0 2 2
    alert_rule_test:
      - { alertname: CroupierMatchesParked, eval_time: 1m }
      - alertname: CroupierMatchesParked
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: 2 matches are parked, and their players cannot queue.
              runbook: docs/runbook.md#croupiermatchesparked

  - name: commits slow down
    interval: 1m
    input_series:
      - series: croupier_commit_duration_seconds_bucket{instance="a", le="0.1"}
        values: 0+100x10 1000x19
      - series: croupier_commit_duration_seconds_bucket{instance="a", le="0.25"}
        values: 0+100x30
      - series: croupier_commit_duration_seconds_bucket{instance="a", le="+Inf"}
        values: 0+100x30
    alert_rule_test:
      - { alertname: CroupierCommitLatency, eval_time: 10m }
      - alertname: CroupierCommitLatency
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: page, instance: a }
            exp_annotations:
              summary: Commits from a take over 100 ms (p99).
              runbook: docs/runbook.md#croupiercommitlatency

  - name: jobs fall behind, after a short delay that passes
    interval: 1m
    input_series:
      - series: croupier_job_delay_seconds{instance="a"}
        values: 0 45 0 60 120 180
    alert_rule_test:
      - { alertname: CroupierJobBacklog, eval_time: 1m }
      - { alertname: CroupierJobBacklog, eval_time: 4m }
      - alertname: CroupierJobBacklog
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: The oldest due job has waited 3m 0s.
              runbook: docs/runbook.md#croupierjobbacklog

  - name: jobs come to rest
    interval: 1m
    input_series:
      - series: croupier_jobs{instance="a", state="due"}
        values: 9 9 9 9
      - series: croupier_jobs{instance="a", state="resting"}
        values: 0 0 3 3
    alert_rule_test:
      - { alertname: CroupierJobsAtRest, eval_time: 1m }
      - alertname: CroupierJobsAtRest
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: 3 jobs have run out of attempts.
              runbook: docs/runbook.md#croupierjobsatrest

  - name: a disk fills, beside a read-only one that is always full
    interval: 1m
    input_series:
      - series: node_filesystem_avail_bytes{instance="db", mountpoint="/data", fstype="ext4"}
        values: 50x10 5x10
      - series: node_filesystem_size_bytes{instance="db", mountpoint="/data", fstype="ext4"}
        values: 100x21
      - series: node_filesystem_readonly{instance="db", mountpoint="/data", fstype="ext4"}
        values: 0x21
      - series: node_filesystem_avail_bytes{instance="db", mountpoint="/image", fstype="erofs"}
        values: 0x21
      - series: node_filesystem_size_bytes{instance="db", mountpoint="/image", fstype="erofs"}
        values: 100x21
      - series: node_filesystem_readonly{instance="db", mountpoint="/image", fstype="erofs"}
        values: 1x21
    alert_rule_test:
      - { alertname: CroupierDiskSpace, eval_time: 10m }
      - alertname: CroupierDiskSpace
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page, instance: db, mountpoint: /data, fstype: ext4 }
            exp_annotations:
              summary: /data on db has 5% free.
              runbook: docs/runbook.md#croupierdiskspace

  - name: multixact ids age
    interval: 1m
    input_series:
      - series: croupier_database_id_age{instance="a", kind="multixact"}
        values: 400000000x10 1100000000x10
    alert_rule_test:
      - { alertname: CroupierIdWraparound, eval_time: 10m }
      - alertname: CroupierIdWraparound
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page, kind: multixact }
            exp_annotations:
              summary: Vacuum is falling behind on multixact ids.
              runbook: docs/runbook.md#croupieridwraparound
