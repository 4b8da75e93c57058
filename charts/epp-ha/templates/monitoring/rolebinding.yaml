{{- if and .Values.monitoring.enabled (eq .Values.monitoring.provider "gmp") -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
{{ include "epp-ha.metadata" (list . (dict "suffix" "-metrics")) }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ include "epp-ha.fullname" . }}-metrics
# Google's collector reads the scraper's token itself.
subjects:
  - kind: ServiceAccount
    name: collector
    namespace: {{ quote .Values.monitoring.gmpNamespace }}
{{- end }}
