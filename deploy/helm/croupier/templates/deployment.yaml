{{- $secret := .Values.secrets.name | quote -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "croupier.name" . }}
  labels: {{- include "croupier.labels" . | nindent 4 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicas }}
  {{- end }}
  # One node at a time, and only once its replacement has had time to take its shards.
  minReadySeconds: 5
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {{- include "croupier.nodeSelector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "croupier.labels" . | nindent 8 }}
        app.kubernetes.io/component: node
      annotations:
        checksum/config: {{ toToml .Values.config | sha256sum | quote }}
        prometheus.io/scrape: "true"
        prometheus.io/port: "7402"
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      {{- include "croupier.pod" . | nindent 6 }}
      terminationGracePeriodSeconds: {{ add .Values.drain.noticeSeconds .Values.drain.deadlineSeconds 5 }}
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "croupier.nodeSelector" $ | nindent 14 }}
        {{- end }}
      containers:
        - name: node
          {{- include "croupier.container" . | nindent 10 }}
          args: [serve]
          ports:
            - {name: public, containerPort: 7400}
            - {name: cluster, containerPort: 7401}
            - {name: operations, containerPort: 7402}
          env:
            - name: POD_IP
              valueFrom: {fieldRef: {fieldPath: status.podIP}}
            - name: CROUPIER_NODE__NAME
              valueFrom: {fieldRef: {fieldPath: metadata.name}}
            - {name: CROUPIER_CONFIG, value: /etc/croupier/config/croupier.toml}
            - {name: CROUPIER_NODE__DRAIN_DEADLINE, value: "{{ .Values.drain.deadlineSeconds }}s"}
            - {name: CROUPIER_PUBLIC__LISTEN, value: "0.0.0.0:7400"}
            - {name: CROUPIER_CLUSTER__LISTEN, value: "0.0.0.0:7401"}
            - {name: CROUPIER_CLUSTER__ADVERTISE, value: "$(POD_IP):7401"}
            - {name: CROUPIER_OPERATIONS__LISTEN, value: "0.0.0.0:7402"}
            {{- if .Values.tls.secretName }}
            - {name: CROUPIER_PUBLIC__TLS_CERT, value: /etc/croupier/tls/tls.crt}
            - {name: CROUPIER_PUBLIC__TLS_KEY, value: /etc/croupier/tls/tls.key}
            {{- end }}
            - name: CROUPIER_DATABASE__URL
              valueFrom: {secretKeyRef: {name: {{ $secret }}, key: database-url}}
            - name: CROUPIER_REDIS__URL
              valueFrom: {secretKeyRef: {name: {{ $secret }}, key: redis-url}}
            - name: CROUPIER_AUTH__TOKEN_SECRET
              valueFrom: {secretKeyRef: {name: {{ $secret }}, key: token-secret}}
            - name: CROUPIER_AUTH__PREVIOUS_TOKEN_SECRET
              valueFrom: {secretKeyRef: {name: {{ $secret }}, key: previous-token-secret, optional: true}}
            - name: CROUPIER_AUTH__RELEASE_SECRET
              valueFrom: {secretKeyRef: {name: {{ $secret }}, key: release-secret, optional: true}}
            - name: CROUPIER_CLUSTER__SECRET
              valueFrom: {secretKeyRef: {name: {{ $secret }}, key: cluster-secret}}
            - name: CROUPIER_CLUSTER__PREVIOUS_SECRET
              valueFrom: {secretKeyRef: {name: {{ $secret }}, key: previous-cluster-secret, optional: true}}
          # A starting node waits up to a minute for Postgres.
          startupProbe:
            httpGet: {port: operations, path: /livez}
            periodSeconds: 2
            failureThreshold: 45
          livenessProbe:
            httpGet: {port: operations, path: /livez}
            periodSeconds: 10
            timeoutSeconds: 3
          readinessProbe:
            httpGet: {port: operations, path: /readyz}
            periodSeconds: 2
            failureThreshold: 2
          # SIGTERM follows, and starts the drain.
          lifecycle:
            preStop:
              sleep: {seconds: {{ .Values.drain.noticeSeconds }}}
          resources: {{- toYaml .Values.resources | nindent 12 }}
          volumeMounts:
            - {name: config, mountPath: /etc/croupier/config, readOnly: true}
            {{- if .Values.tls.secretName }}
            - {name: tls, mountPath: /etc/croupier/tls, readOnly: true}
            {{- end }}
      volumes:
        - name: config
          configMap: {name: {{ include "croupier.name" . }}}
        {{- with .Values.tls.secretName }}
        - name: tls
          secret: {secretName: {{ quote . }}}
        {{- end }}
