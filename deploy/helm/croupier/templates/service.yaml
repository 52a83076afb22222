apiVersion: v1
kind: Service
metadata:
  name: {{ include "croupier.name" . }}
  labels: {{- include "croupier.labels" . | nindent 4 }}
  annotations: {{ toJson .Values.service.annotations }}
spec:
  type: {{ .Values.service.type }}
  {{- if ne .Values.service.type "ClusterIP" }}
  # Keeps the player's address, by which sign-ins are limited.
  externalTrafficPolicy: Local
  {{- end }}
  selector: {{- include "croupier.nodeSelector" . | nindent 4 }}
  ports:
    - name: public
      port: {{ .Values.service.port }}
      targetPort: public
      {{- if not .Values.tls.secretName }}
      appProtocol: kubernetes.io/h2c
      {{- end }}
