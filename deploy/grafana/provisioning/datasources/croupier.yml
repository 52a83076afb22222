# The addresses are those of the Compose file. The dashboards know a source by its uid alone.
apiVersion: 1
datasources:
  - name: Prometheus
    uid: prometheus
    type: prometheus
    access: proxy
    url: http://prometheus:9090
    isDefault: true
    jsonData:
      # The scrape interval, from which Grafana derives $__rate_interval.
      timeInterval: 10s
  - name: Traces
    uid: traces
    type: jaeger
    access: proxy
    url: http://jaeger:16686
