image:
  repository: croupier
  # Required: the commit that scripts/build-image tagged the image with.
  tag: ""
  pullSecrets: []

secrets:
  # An existing Secret with the keys database-url, redis-url, token-secret and cluster-secret, and during a
  # rotation previous-token-secret or previous-cluster-secret. To rotate, name a new Secret here: that rolls the pods.
  name: croupier-1

tls:
  # An existing kubernetes.io/tls Secret for the public port. Without one, the port speaks plain text.
  secretName: ""

# The node's configuration file, section by section (docs/configuration.md). The chart itself sets the
# addresses, the secrets, node.name and node.drain_deadline.
config:
  telemetry:
    log_format: json

# Used while autoscaling is off.
replicas: 3

autoscaling:
  enabled: false
  minReplicas: 3
  maxReplicas: 8
  # Of the CPU request. It leaves the others room for a dead node's share.
  cpuPercent: 60

drain:
  # A stopping pod serves on for this long, while balancers learn that it is going.
  noticeSeconds: 5
  # Then it has this long to hand over its shards.
  deadlineSeconds: 20

disruptionBudget:
  maxUnavailable: 1

# No CPU limit: a throttled node is late with its lease.
resources:
  requests: {cpu: 500m, memory: 512Mi}
  limits: {memory: 1Gi}

service:
  type: ClusterIP
  port: 7400
  annotations: {}

networkPolicy:
  # Keeps the cluster port to the nodes, and the operations port to the namespace below.
  enabled: true
  monitoringNamespace: monitoring

migration:
  deadlineSeconds: 600

# A daily base backup and the log in between, on a volume (docs/backup.md). It needs the key backup-url in the Secret.
# Leave it off if your Postgres has point-in-time recovery of its own.
backup:
  enabled: false
  # In UTC.
  hour: 3
  # How many base backups to keep.
  keep: 7
  # Within the volume. A restored database needs a new one.
  folder: "1"
  size: 100Gi
  storageClass: ""
  resources:
    requests: {cpu: 100m, memory: 128Mi}
    limits: {memory: 1Gi}

podAnnotations: {}
nodeSelector: {}
tolerations: []
