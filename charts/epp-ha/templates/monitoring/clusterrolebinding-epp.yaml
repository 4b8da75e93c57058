{{- if .Values.monitoring.enabled -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
{{ include "epp-ha.metadata" (list . (dict "suffix" ":auth" "clusterWide" true)) }}
# The built-in role for checking a caller's token and rights, and nothing else.
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:auth-delegator
subjects:
  - kind: ServiceAccount
    name: {{ include "epp-ha.serviceAccountName" . | quote }}
    namespace: {{ quote .Release.Namespace }}
{{- end }}
