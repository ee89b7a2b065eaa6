{{/* A CronJob's name may have 52 characters. */}}
{{- define "podgc.name" -}}
{{ ternary .Release.Name (printf "%s-podgc" .Release.Name) (contains "podgc" .Release.Name) | trunc 52 | trimSuffix "-" }}
{{- end }}

{{- define "podgc.labels" -}}
app.kubernetes.io/name: podgc
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "podgc.metadata" -}}
name: {{ include "podgc.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels: {{- include "podgc.labels" . | nindent 2 }}
{{- end }}

{{/* The one namespace to clean, or nothing for all of them. */}}
{{- define "podgc.namespace" -}}
{{ .Values.namespace | default (ternary "" .Release.Namespace .Values.allNamespaces) }}
{{- end }}

{{- define "podgc.pod" -}}
{{- $timer := eq .Values.mode "Deployment" -}}
{{- $archive := .Values.archive | default dict -}}
metadata:
  labels: {{- include "podgc.labels" . | nindent 4 }}
spec:
  serviceAccountName: {{ include "podgc.name" . }}
  restartPolicy: {{ ternary "Always" "Never" $timer }}
  {{- /* The image has its own user, and OpenShift refuses a fixed one. */}}
  {{- $security := dict "runAsNonRoot" true "seccompProfile" (dict "type" "RuntimeDefault") }}
  securityContext: {{ mergeOverwrite $security (.Values.podSecurityContext | default dict) | toJson }}
  {{- range $key := list "imagePullSecrets" "hostAliases" "nodeSelector" "tolerations" }}
  {{- with index $.Values $key }}
  {{ $key }}: {{ toJson . }}
  {{- end }}
  {{- end }}
  containers:
    - name: podgc
      image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion | toString) | quote }}
      imagePullPolicy: {{ .Values.image.pullPolicy }}
      args:
        - {{ .Values.method }}
        - --policy=/etc/podgc/policy.yaml
        {{- with include "podgc.namespace" . }}
        - --namespace={{ . }}
        {{- else }}
        - --all-namespaces
        {{- end }}
        - {{ ternary "--dry-run=client" "--yes" .Values.dryRun }}
        {{- if .Values.recordEvents }}
        - --record-events
        {{- end }}
        {{- if $archive.claimName }}
        - --archive=/archive
        {{- if not (kindIs "invalid" $archive.logs) }}
        - --archive-logs={{ int $archive.logs }}
        {{- end }}
        {{- end }}
        {{- if $timer }}
        - --every={{ .Values.every }}
        - --listen=:{{ .Values.metrics.port }}
        {{- end }}
        {{- range .Values.extraArgs }}
        - {{ quote . }}
        {{- end }}
      {{- with .Values.env }}
      env: {{ toJson . }}
      {{- end }}
      {{- if $timer }}
      ports: [{name: metrics, containerPort: {{ .Values.metrics.port }}}]
      livenessProbe:
        httpGet: {path: /healthz, port: metrics}
        initialDelaySeconds: 30
        periodSeconds: 30
        timeoutSeconds: 10
      {{- end }}
      resources: {{ toJson .Values.resources }}
      securityContext:
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities: {drop: [ALL]}
      volumeMounts:
        - {name: policy, mountPath: /etc/podgc, readOnly: true}
        {{- if $archive.claimName }}
        - {name: archive, mountPath: /archive}
        {{- end }}
  volumes:
    - {name: policy, configMap: {name: {{ include "podgc.name" . }}}}
    {{- with $archive.claimName }}
    - {name: archive, persistentVolumeClaim: {claimName: {{ quote . }}}}
    {{- end }}
{{- end }}
