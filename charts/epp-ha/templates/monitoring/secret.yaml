{{- if .Values.monitoring.enabled -}}
{{- $account := dict "kubernetes.io/service-account.name" (print (include "epp-ha.fullname" .) "-metrics") -}}
apiVersion: v1
kind: Secret
{{ include "epp-ha.metadata" (list . (dict "suffix" "-metrics" "annotations" $account)) }}
type: kubernetes.io/service-account-token
{{- end }}
