{{- if not (has .Values.method (list "evict" "delete")) }}
{{- fail "method must be evict or delete" }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "podgc.metadata" . | nindent 2 }}
data:
  policy.yaml: |
    {{- merge (dict "apiVersion" "podgc/v1" "kind" "Policy") .Values.policy | toYaml | nindent 4 }}
---
{{- if eq .Values.mode "CronJob" }}
apiVersion: batch/v1
kind: CronJob
metadata: {{- include "podgc.metadata" . | nindent 2 }}
spec:
  schedule: {{ quote .Values.schedule }}
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 600
  successfulJobsHistoryLimit: 1
  failedJobsHistoryLimit: 3
  jobTemplate:
    spec:
      # podgc retries by itself, and the next run is not far off.
      backoffLimit: 0
      activeDeadlineSeconds: 1800
      template: {{- include "podgc.pod" . | nindent 8 }}
{{- else if eq .Values.mode "Deployment" }}
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "podgc.metadata" . | nindent 2 }}
spec:
  replicas: 1
  # Two at once are safe, but each would have limits and brakes of its own.
  strategy: {type: Recreate}
  selector:
    matchLabels: {{- include "podgc.labels" . | nindent 6 }}
  template: {{- include "podgc.pod" . | nindent 4 }}
{{- else }}
{{- fail "mode must be CronJob or Deployment" }}
{{- end }}
