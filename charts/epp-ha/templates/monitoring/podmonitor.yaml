{{- if and .Values.monitoring.enabled (eq .Values.monitoring.provider "prometheus") -}}
{{- $name := include "epp-ha.fullname" . -}}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
{{ include "epp-ha.metadata" (list . (dict "labels" .Values.monitoring.labels)) }}
spec:
  selector:
    matchLabels:
      {{- include "epp-ha.selectorLabels" . | nindent 6 }}
  podMetricsEndpoints:
    - port: metrics
      interval: {{ quote .Values.monitoring.interval }}
      authorization:
        type: Bearer
        credentials: {name: {{ $name }}-metrics, key: token}
      # The job that Google's collector would give it, so that one set of rules serves both.
      relabelings:
        - {action: replace, targetLabel: job, replacement: {{ quote $name }}}
    {{- if eq (include "epp-ha.mode" .) "elector" }}
    - port: elector
      interval: {{ quote .Values.monitoring.interval }}
      relabelings:
        - {action: replace, targetLabel: job, replacement: {{ quote $name }}}
    {{- end }}
{{- end }}
