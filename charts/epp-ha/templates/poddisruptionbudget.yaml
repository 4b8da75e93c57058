{{- if and .Values.podDisruptionBudget.enabled (include "epp-ha.elects" .) -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
{{ include "epp-ha.metadata" (list . dict) }}
spec:
  # Only the leader is ever healthy, so asking for one healthy pod would block its eviction for ever.
  minAvailable: 0
  unhealthyPodEvictionPolicy: IfHealthyBudget
  selector:
    matchLabels:
      {{- include "epp-ha.selectorLabels" . | nindent 6 }}
{{- end }}
