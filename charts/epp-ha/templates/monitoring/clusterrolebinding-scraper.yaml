{{- if .Values.monitoring.enabled -}}
{{- $metadata := include "epp-ha.metadata" (list . (dict "suffix" ":metrics" "clusterWide" true)) -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
{{ $metadata }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ (fromYaml $metadata).metadata.name | quote }}
subjects:
  - kind: ServiceAccount
    name: {{ include "epp-ha.fullname" . }}-metrics
    namespace: {{ quote .Release.Namespace }}
{{- end }}
