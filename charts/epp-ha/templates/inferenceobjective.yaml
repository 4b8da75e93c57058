{{- range .Values.inferenceObjectives }}
---
apiVersion: llm-d.ai/v1
kind: InferenceObjective
{{ include "epp-ha.metadata" (list $ (dict "name" .name)) }}
spec:
  poolRefs:
    - name: {{ include "epp-ha.poolName" $ | quote }}
  {{- if hasKey . "priority" }}
  priority: {{ int .priority }}
  {{- end }}
{{- end }}
