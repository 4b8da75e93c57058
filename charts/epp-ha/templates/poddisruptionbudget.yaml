{{- $mode := include "epp-ha.mode" . -}}
{{- if and .Values.podDisruptionBudget.enabled (ne $mode "single") -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
{{ include "epp-ha.metadata" (list . dict) }}
spec:
  {{- if eq $mode "elector" }}
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  {{- else }}
  # Only the leader is ever healthy, so asking for one healthy pod would block its eviction for ever.
  minAvailable: 0
  unhealthyPodEvictionPolicy: IfHealthyBudget
  {{- end }}
  selector:
    matchLabels:
      {{- include "epp-ha.selectorLabels" . | nindent 6 }}
{{- end }}
