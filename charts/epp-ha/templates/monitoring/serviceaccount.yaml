{{- if .Values.monitoring.enabled -}}
apiVersion: v1
kind: ServiceAccount
{{ include "epp-ha.metadata" (list . (dict "suffix" "-metrics")) }}
automountServiceAccountToken: false
{{- end }}
