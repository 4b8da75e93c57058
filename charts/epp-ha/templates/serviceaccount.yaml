{{- if .Values.serviceAccount.create -}}
apiVersion: v1
kind: ServiceAccount
{{ include "epp-ha.metadata" (list . (dict "name" (include "epp-ha.serviceAccountName" .) "annotations" .Values.serviceAccount.annotations)) }}
{{- end }}
