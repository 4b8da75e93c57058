{{- range .Values.inferenceObjectives }}
---
apiVersion: llm-d.ai/v1
kind: InferenceObjective
{{ include "epp-ha.metadata" (list $ (dict "name" .name)) }}
spec:
  poolRefs:
    - name: {{ quote $.Release.Name }}
  {{- if hasKey . "priority" }}
  priority: {{ int .priority }}
  {{- end }}
{{- end }}
