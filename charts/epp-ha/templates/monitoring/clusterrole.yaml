{{- if .Values.monitoring.enabled -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "epp-ha.metadata" (list . (dict "suffix" ":metrics" "clusterWide" true)) }}
rules:
  - nonResourceURLs: [/metrics]
    verbs: [get]
{{- end }}
