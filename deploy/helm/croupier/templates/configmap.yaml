apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "croupier.name" . }}
  labels: {{- include "croupier.labels" . | nindent 4 }}
data:
  croupier.toml: |
    {{- toToml .Values.config | nindent 4 }}
