{{- $live := false }}
{{- $diagnoses := false }}
{{- range .Values.policy.rules }}
  {{- if or .diagnoses .diagnosis .removals .removal }}{{ $diagnoses = true }}{{ end }}
  {{- if ne (toString .action) "keep" }}
    {{- range .reasons | default (list "all") }}
      {{- if not (has (lower . | replace "-" "") (list "finished" "evicted" "failed" "completedbare" "completedowned")) }}{{ $live = true }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}
{{- $archives := and (.Values.archive | default dict).claimName (not .Values.dryRun) }}
{{- $one := include "podgc.namespace" . }}
{{- $role := ternary "ClusterRole" "Role" (empty $one) }}
{{- /* Releases of one name in two namespaces must not share their roles. */}}
{{- $name := printf "%s-%s" (include "podgc.name" .) .Release.Namespace }}
apiVersion: v1
kind: ServiceAccount
metadata: {{- include "podgc.metadata" . | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $role }}
metadata:
  name: {{ $name }}
  {{- with $one }}
  namespace: {{ quote . }}
  {{- end }}
  labels: {{- include "podgc.labels" . | nindent 4 }}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [list]}
  {{- if not .Values.dryRun }}
  {{- if eq .Values.method "evict" }}
  - {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
  {{- else }}
  - {apiGroups: [""], resources: [pods], verbs: [delete]}
  {{- end }}
  {{- if .Values.recordEvents }}
  - {apiGroups: [""], resources: [events], verbs: [create]}
  {{- end }}
  {{- end }}
  - {apiGroups: [""], resources: [namespaces], verbs: [{{ ternary "list" "get" (empty $one) }}]}
  {{- if $archives }}
  - {apiGroups: [""], resources: [pods/log], verbs: [get]}
  {{- end }}
  {{- if or $live $diagnoses $archives }}
  - {apiGroups: [""], resources: [events], verbs: [list]}
  {{- end }}
  - {apiGroups: [apps], resources: [deployments, replicasets, statefulsets, daemonsets], verbs: [list]}
  - {apiGroups: [batch], resources: [jobs, cronjobs], verbs: [list]}
  - {apiGroups: [""], resources: [replicationcontrollers], verbs: [list]}
  {{- if $live }}
  - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list]}
  - {apiGroups: [""], resources: [persistentvolumeclaims, serviceaccounts, limitranges, resourcequotas, services], verbs: [list]}
  {{- if not $one }}
  - {apiGroups: [""], resources: [nodes, persistentvolumes], verbs: [list]}
  - {apiGroups: [storage.k8s.io], resources: [storageclasses], verbs: [list]}
  - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations], verbs: [list]}
  {{- end }}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $role }}Binding
metadata:
  name: {{ $name }}
  {{- with $one }}
  namespace: {{ quote . }}
  {{- end }}
  labels: {{- include "podgc.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $role }}, name: {{ $name }}}
subjects:
  - {kind: ServiceAccount, name: {{ include "podgc.name" . }}, namespace: {{ quote .Release.Namespace }}}
