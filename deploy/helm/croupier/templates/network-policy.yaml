{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "croupier.name" . }}
  labels: {{- include "croupier.labels" . | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "croupier.nodeSelector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: public}]
    - ports: [{port: cluster}]
      from:
        - podSelector:
            matchLabels: {{- include "croupier.nodeSelector" . | nindent 14 }}
    - ports: [{port: operations}]
      from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: {{ .Values.networkPolicy.monitoringNamespace | quote }}
{{- end }}
