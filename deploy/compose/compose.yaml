# A whole cluster on one host. docs/deploying.md says how to start it.
name: croupier

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-check: &check
  interval: 5s
  timeout: 3s
  retries: 3
  start_period: 70s

x-croupier: &croupier
  image: ${IMAGE:?set it in .env to what scripts/build-image printed}
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-database: &database
  CROUPIER_DATABASE__URL: postgres://croupier:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/croupier

x-settings: &settings
  <<: *database
  CROUPIER_REDIS__URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379
  CROUPIER_AUTH__TOKEN_SECRET: ${TOKEN_SECRET:?set it in .env}
  CROUPIER_AUTH__PREVIOUS_TOKEN_SECRET: ${PREVIOUS_TOKEN_SECRET:-}
  CROUPIER_AUTH__RELEASE_SECRET: ${RELEASE_SECRET:-}
  CROUPIER_CLUSTER__SECRET: ${CLUSTER_SECRET:?set it in .env}
  CROUPIER_CLUSTER__PREVIOUS_SECRET: ${PREVIOUS_CLUSTER_SECRET:-}
  CROUPIER_PUBLIC__LISTEN: 0.0.0.0:7400
  CROUPIER_PUBLIC__TRUSTED_PROXIES: "1"
  CROUPIER_CLUSTER__LISTEN: 0.0.0.0:7401
  CROUPIER_OPERATIONS__LISTEN: 0.0.0.0:7402
  CROUPIER_RETENTION__REPLAYS: ${KEEP_REPLAYS:-}
  CROUPIER_RETENTION__CHAT: ${KEEP_CHAT:-}
  CROUPIER_RETENTION__ADDRESSES: ${KEEP_ADDRESSES:-}
  CROUPIER_TELEMETRY__LOG_FORMAT: json
  CROUPIER_TELEMETRY__OTLP_ENDPOINT: http://jaeger:4317
  CROUPIER_TELEMETRY__SAMPLE_RATIO: ${TRACE_SAMPLE_RATIO:-0.01}

x-node: &node
  <<: [*service, *croupier]
  command: [serve]
  # Longer than node.drain_deadline, so that a stop is never a crash.
  stop_grace_period: 30s
  healthcheck:
    <<: *check
    test: [CMD, curl, --fail, --silent, "http://127.0.0.1:7402/readyz"]
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

services:
  balancer:
    <<: *service
    image: haproxy:3.2-alpine
    ports: ["${PUBLIC_ADDRESS:-127.0.0.1:7400}:7400"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    ulimits:
      nofile: 65536
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8404/readyz"]

  node-1:
    <<: *node
    environment:
      <<: *settings
      CROUPIER_NODE__NAME: node-1
      CROUPIER_CLUSTER__ADVERTISE: node-1:7401

  node-2:
    <<: *node
    environment:
      <<: *settings
      CROUPIER_NODE__NAME: node-2
      CROUPIER_CLUSTER__ADVERTISE: node-2:7401

  node-3:
    <<: *node
    environment:
      <<: *settings
      CROUPIER_NODE__NAME: node-3
      CROUPIER_CLUSTER__ADVERTISE: node-3:7401

  migrate:
    <<: *croupier
    command: [migrate]
    environment: *database
    healthcheck: {disable: true}
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    <<: *service
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: croupier
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    # Beyond that size, a stopped backup service loses its place in the log rather than fill the disk.
    command: [postgres, -c, hba_file=/etc/postgresql/pg_hba.conf, -c, max_slot_wal_keep_size=10GB]
    volumes:
      - ./pg_hba.conf:/etc/postgresql/pg_hba.conf:ro
      - postgres:/var/lib/postgresql/data
    shm_size: 256m
    stop_grace_period: 1m
    healthcheck:
      <<: *check
      # Over TCP, because the image's first-run server answers on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=croupier]

  # docs/backup.md describes this and the next.
  backup:
    <<: [*service, *croupier]
    image: ${IMAGE}-backup
    command: [backup, run, "/backups/${BACKUP_FOLDER:-1}", "--keep=${BACKUPS_KEPT:-7}"]
    environment: *database
    volumes: ["backups:/backups", "drills:/tmp"]
    healthcheck:
      <<: *check
      interval: 1m
      timeout: 20s
      test: [CMD, croupier, backup, status, "/backups/${BACKUP_FOLDER:-1}"]
    depends_on:
      migrate: {condition: service_completed_successfully}

  # Never started with the others. As root, it can read the backups and give the data to Postgres's user.
  restore:
    profiles: [restore]
    image: ${IMAGE}-backup
    user: root
    network_mode: none
    entrypoint: [croupier, backup, restore, "/backups/${BACKUP_FOLDER:-1}", --into=/restored]
    volumes: ["backups:/backups:ro", "postgres:/restored"]
    healthcheck: {disable: true}

  redis:
    <<: *service
    image: redis:7.2-alpine
    command: [redis-server, --appendonly, "yes", --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes: ["redis:/data"]
    healthcheck:
      <<: *check
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ../prometheus/alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus:/prometheus
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:9090/-/ready"]

  # Reports the host's free disk space.
  node-exporter:
    <<: *service
    image: prom/node-exporter:v1.9.1
    command: [--path.rootfs=/host]
    pid: host
    volumes: ["/:/host:ro"]
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:9100/"]

  grafana:
    <<: *service
    image: grafana/grafana:12.1.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it in .env}
    volumes:
      - ../grafana/provisioning:/etc/grafana/provisioning:ro
      - ../grafana/dashboards:/var/lib/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:3000/api/health"]

  # Keeps the latest traces in memory.
  jaeger:
    <<: *service
    image: jaegertracing/jaeger:2.10.0
    ports: ["127.0.0.1:16686:16686"]
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:16686/"]

volumes:
  postgres:
    name: croupier_${POSTGRES_VOLUME:-postgres}
  backups:
  drills:
  redis:
  prometheus:
  grafana:
