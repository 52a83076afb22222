{{- if .Values.backup.enabled }}
{{- $name := printf "%s-backup" (include "croupier.name" .) -}}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ $name }}
  labels: {{- include "croupier.labels" . | nindent 4 }}
  annotations:
    # The backups outlive the release.
    helm.sh/resource-policy: keep
spec:
  accessModes: [ReadWriteOnce]
  {{- with .Values.backup.storageClass }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: {storage: {{ .Values.backup.size | quote }}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  labels: {{- include "croupier.labels" . | nindent 4 }}
spec:
  # The slot and the volume each take one at a time.
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels:
      app.kubernetes.io/name: croupier
      app.kubernetes.io/instance: {{ .Release.Name | quote }}
      app.kubernetes.io/component: backup
  template:
    metadata:
      labels:
        {{- include "croupier.labels" . | nindent 8 }}
        app.kubernetes.io/component: backup
    spec:
      {{- include "croupier.pod" . | nindent 6 }}
      containers:
        - name: backup
          image: {{ include "croupier.image" . }}-backup
          {{- include "croupier.confinement" . | nindent 10 }}
          args: [backup, run, /backups/{{ .Values.backup.folder }}, "--hour={{ .Values.backup.hour }}", "--keep={{ .Values.backup.keep }}"]
          env:
            - name: CROUPIER_DATABASE__URL
              valueFrom: {secretKeyRef: {name: {{ .Values.secrets.name | quote }}, key: backup-url}}
          # Not ready means that the backups are stale: alert on it.
          readinessProbe:
            exec:
              command: [croupier, backup, status, /backups/{{ .Values.backup.folder }}]
            periodSeconds: 30
            timeoutSeconds: 20
          resources: {{- toYaml .Values.backup.resources | nindent 12 }}
          volumeMounts:
            - {name: backups, mountPath: /backups}
            - {name: drills, mountPath: /tmp}
      volumes:
        - name: backups
          persistentVolumeClaim: {claimName: {{ $name }}}
        - name: drills
          emptyDir: {}
{{- end }}
