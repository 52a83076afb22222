# The schema goes first: the old nodes run on the new schema, but the new ones refuse the old.
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ include "croupier.name" . }}-migrate
  labels: {{- include "croupier.labels" . | nindent 4 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 3
  activeDeadlineSeconds: {{ .Values.migration.deadlineSeconds }}
  template:
    metadata:
      labels:
        {{- include "croupier.labels" . | nindent 8 }}
        app.kubernetes.io/component: migration
    spec:
      {{- include "croupier.pod" . | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: migrate
          {{- include "croupier.container" . | nindent 10 }}
          args: [migrate]
          env:
            - name: CROUPIER_DATABASE__URL
              valueFrom: {secretKeyRef: {name: {{ .Values.secrets.name | quote }}, key: database-url}}
          resources:
            requests: {cpu: 100m, memory: 64Mi}
            limits: {memory: 256Mi}
