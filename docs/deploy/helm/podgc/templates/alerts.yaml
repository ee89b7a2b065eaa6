{{- if .Values.alerts.enabled }}
{{- if ne .Values.mode "Deployment" }}
{{- fail "alerts need mode: Deployment, since a CronJob serves no metrics" }}
{{- end }}
{{- $job := printf `job="%s/%s"` .Release.Namespace (include "podgc.name" .) }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {{- include "podgc.metadata" . | nindent 2 }}
    {{- with .Values.alerts.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels: {{- include "podgc.labels" . | nindent 6 }}
  # Without honorLabels, podgc's own namespace would replace that of the pods that it counts.
  podMetricsEndpoints: [{port: metrics, honorLabels: true}]
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {{- include "podgc.metadata" . | nindent 2 }}
    {{- with .Values.alerts.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  groups:
    - name: podgc
      rules:
        - alert: PodgcNoGoodPass
          expr: time() - podgc_last_success_timestamp_seconds{ {{- $job -}} } > {{ int .Values.alerts.staleAfterSeconds }} or absent(podgc_last_success_timestamp_seconds{ {{- $job -}} })
          for: 15m
          labels: {severity: warning}
          annotations: {summary: podgc has had no good pass for too long.}
        - alert: PodgcPolicyInvalid
          expr: podgc_policy_valid{ {{- $job -}} } == 0
          for: 5m
          labels: {severity: warning}
          annotations: {summary: "podgc's policy is invalid, and the last good one goes on."}
        - alert: PodgcBrake
          # The second part catches a brake that came before the first scrape, which increase() cannot see.
          expr: >-
            increase(podgc_brakes_total{ {{- $job -}} }[1h]) > 0
            or (podgc_brakes_total{ {{- $job -}} } > 0 unless podgc_brakes_total{ {{- $job -}} } offset 1h)
          labels: {severity: warning}
          annotations: {summary: "A rule's brake holds its live pods, so something larger is wrong."}
{{- end }}
