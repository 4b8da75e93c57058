apiVersion: v1
kind: Service
{{ include "epp-ha.metadata" (list . (dict "name" (include "epp-ha.serviceName" .) "annotations" .Values.serviceAnnotations)) }}
spec:
  {{- if eq (include "epp-ha.mode" .) "elector" }}
  # No selector: every pod is Ready, and the leader's elector writes the one endpoint.
  {{- else }}
  selector:
    {{- include "epp-ha.selectorLabels" . | nindent 4 }}
  {{- end }}
  ports:
    {{- include "epp-ha.servicePorts" . | nindent 4 }}
