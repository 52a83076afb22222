{{/* Short enough to take a suffix within the 63 characters of a label. */}}
{{- define "croupier.name" -}}
{{- $name := ternary .Release.Name (printf "%s-croupier" .Release.Name) (contains "croupier" .Release.Name) -}}
{{- $name | trunc 52 | trimSuffix "-" -}}
{{- end }}

{{- define "croupier.labels" -}}
app.kubernetes.io/name: croupier
app.kubernetes.io/instance: {{ .Release.Name | quote }}
app.kubernetes.io/version: {{ .Values.image.tag | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* The component keeps the migration's pod out of the service and the disruption budget. */}}
{{- define "croupier.nodeSelector" -}}
app.kubernetes.io/name: croupier
app.kubernetes.io/instance: {{ .Release.Name | quote }}
app.kubernetes.io/component: node
{{- end }}

{{/* What all the pods have in common. */}}
{{- define "croupier.pod" -}}
automountServiceAccountToken: false
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: RuntimeDefault}
imagePullSecrets: {{ toJson .Values.image.pullSecrets }}
nodeSelector: {{ toJson .Values.nodeSelector }}
tolerations: {{ toJson .Values.tolerations }}
{{- end }}

{{- define "croupier.image" -}}
{{ .Values.image.repository }}:{{ required "image.tag must be the commit of the image to run" .Values.image.tag }}
{{- end }}

{{- define "croupier.container" -}}
image: {{ include "croupier.image" . }}
{{ include "croupier.confinement" . }}
{{- end }}

{{- define "croupier.confinement" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end }}
