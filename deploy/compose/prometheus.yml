global:
  scrape_interval: 10s
  evaluation_interval: 10s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: croupier
    static_configs:
      - targets: ["node-1:7402", "node-2:7402", "node-3:7402"]
  - job_name: node
    static_configs:
      - targets: ["node-exporter:9100"]
