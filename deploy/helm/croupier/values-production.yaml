# TLS ends at the nodes, behind a TCP load balancer.
service:
  type: LoadBalancer
  port: 443

tls:
  secretName: croupier-tls

autoscaling:
  enabled: true

backup:
  enabled: true

resources:
  requests: {cpu: "2", memory: 2Gi}
  limits: {memory: 2Gi}

config:
  retention:
    replays: 365d
    chat: 180d
  telemetry:
    otlp_endpoint: http://otel-collector.monitoring:4317
    sample_ratio: 0.01
