apiVersion: 1
providers:
  - name: croupier
    folder: Croupier
    type: file
    allowUiUpdates: false
    options:
      path: /var/lib/grafana/dashboards
