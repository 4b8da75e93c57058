{{- if and .Values.monitoring.enabled (eq .Values.monitoring.provider "gmp") -}}
apiVersion: monitoring.googleapis.com/v1
kind: PodMonitoring
{{ include "epp-ha.metadata" (list . (dict "labels" .Values.monitoring.labels)) }}
spec:
  selector:
    matchLabels:
      {{- include "epp-ha.selectorLabels" . | nindent 6 }}
  endpoints:
    - port: metrics
      interval: {{ quote .Values.monitoring.interval }}
      authorization:
        type: Bearer
        credentials:
          secret: {name: {{ include "epp-ha.fullname" . }}-metrics, key: token}
    {{- if eq (include "epp-ha.mode" .) "elector" }}
    - port: elector
      interval: {{ quote .Values.monitoring.interval }}
    {{- end }}
{{- end }}
