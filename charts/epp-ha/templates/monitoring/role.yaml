{{- if and .Values.monitoring.enabled (eq .Values.monitoring.provider "gmp") -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
{{ include "epp-ha.metadata" (list . (dict "suffix" "-metrics")) }}
rules:
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [{{ include "epp-ha.fullname" . }}-metrics]
    verbs: [get, list, watch]
{{- end }}
