# Each alert has an entry in docs/runbook.md under its name, and a test in alerts.test.yml.
# Severity `page` means that players are affected or soon will be; `ticket` can wait for working hours.
groups:
  - name: croupier-cluster
    rules:
      - alert: CroupierNodeDown
        expr: up{job="croupier"} == 0
        for: 30s
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} does not answer scrapes."
          runbook: docs/runbook.md#croupiernodedown

      - alert: CroupierNoNodeReady
        expr: absent(croupier_ready == 1)
        for: 30s
        labels: { severity: page }
        annotations:
          summary: No node is ready, so nobody can play.
          runbook: docs/runbook.md#croupiernonodeready

      # A node that is replaced at once, or that leaves service discovery, is never seen down.
      - alert: CroupierFailover
        expr: sum(increase(croupier_failovers_total[10m])) > 0
        labels: { severity: ticket }
        annotations:
          summary: A node lost its shards without draining.
          runbook: docs/runbook.md#croupierfailover

      - alert: CroupierUnownedShards
        expr: min(croupier_shards{route="nowhere"}) > 0
        for: 30s
        labels: { severity: page }
        annotations:
          summary: "{{ $value }} shards have no owner."
          runbook: docs/runbook.md#croupierunownedshards

  - name: croupier-service
    rules:
      # Calls and intents are judged apart, or the many intents would hide that nobody can sign in.
      - alert: CroupierCallErrors
        expr: |
          sum(rate(croupier_rpc_requests_total{method=~"croupier.*", code=~"Unavailable|Internal"}[5m]))
            / sum(rate(croupier_rpc_requests_total{method=~"croupier.*"}[5m])) > 0.02
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "{{ $value | humanizePercentage }} of calls fail on the server's side."
          runbook: docs/runbook.md#croupiercallerrors

      # 14.4 times the rate that an objective of 99.9% allows, which spends 2% of a month's budget in an hour.
      - alert: CroupierIntentErrors
        expr: |
          sum(rate(croupier_intents_total{outcome="failed"}[5m]))
            / sum(rate(croupier_intents_total{outcome!="refused"}[5m])) > 0.0144
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "{{ $value | humanizePercentage }} of intents get no verdict."
          runbook: docs/runbook.md#croupierintenterrors

      - alert: CroupierActorLag
        expr: histogram_quantile(0.99, sum by (instance, kind, le) (rate(croupier_mailbox_lag_seconds_bucket[5m]))) > 0.25
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "Calls wait over 250 ms for {{ $labels.kind }} actors on {{ $labels.instance }} (p99)."
          runbook: docs/runbook.md#croupieractorlag

      - alert: CroupierEngineFault
        expr: increase(croupier_engine_faults_total[10m]) > 0
        labels: { severity: page }
        annotations:
          summary: "A game's rules failed on {{ $labels.instance }}."
          runbook: docs/runbook.md#croupierenginefault

      - alert: CroupierMatchesParked
        expr: max(croupier_matches_parked) > 0
        for: 1m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $value }} matches are parked, and their players cannot queue."
          runbook: docs/runbook.md#croupiermatchesparked

  - name: croupier-storage
    rules:
      - alert: CroupierCommitLatency
        expr: histogram_quantile(0.99, sum by (instance, le) (rate(croupier_commit_duration_seconds_bucket[5m]))) > 0.1
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "Commits from {{ $labels.instance }} take over 100 ms (p99)."
          runbook: docs/runbook.md#croupiercommitlatency

      - alert: CroupierJobBacklog
        expr: max(croupier_job_delay_seconds) > 30
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "The oldest due job has waited {{ $value | humanizeDuration }}."
          runbook: docs/runbook.md#croupierjobbacklog

      - alert: CroupierJobsAtRest
        expr: max(croupier_jobs{state="resting"}) > 0
        for: 1m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $value }} jobs have run out of attempts."
          runbook: docs/runbook.md#croupierjobsatrest

      - alert: CroupierDiskSpace
        expr: node_filesystem_avail_bytes{fstype!~"tmpfs|ramfs"} / node_filesystem_size_bytes < 0.1 and node_filesystem_readonly == 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.mountpoint }} on {{ $labels.instance }} has {{ $value | humanizePercentage }} free."
          runbook: docs/runbook.md#croupierdiskspace

      # Postgres stops writes at about two billion.
      - alert: CroupierIdWraparound
        expr: max by (kind) (croupier_database_id_age) > 1e9
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "Vacuum is falling behind on {{ $labels.kind }} ids."
          runbook: docs/runbook.md#croupieridwraparound
