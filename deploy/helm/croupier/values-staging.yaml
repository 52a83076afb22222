# Two small nodes, which is enough to rehearse a failover, reachable from inside the cluster.
replicas: 2

resources:
  requests: {cpu: 250m, memory: 256Mi}
  limits: {memory: 512Mi}

config:
  limits:
    # A load test signs everybody in from one address.
    sign_ins_per_minute: 100000
    connections_per_address: 50000
    requests_per_second: 1000
  telemetry:
    otlp_endpoint: http://otel-collector.monitoring:4317
    sample_ratio: 0.1
