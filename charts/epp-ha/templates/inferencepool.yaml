{{- if include "epp-ha.createsPool" . -}}
apiVersion: inference.networking.k8s.io/v1
kind: InferencePool
{{ include "epp-ha.metadata" (list . (dict "name" (include "epp-ha.poolName" .) "annotations" .Values.inferencePool.annotations)) }}
spec:
  selector:
    matchLabels:
      {{- include "epp-ha.modelServerLabels" . | nindent 6 }}
  targetPorts:
    {{- range include "epp-ha.targetPorts" . | fromJsonArray }}
    - number: {{ int . }}
    {{- end }}
  {{- if eq .Values.modelServers.protocol "grpc" }}
  appProtocol: kubernetes.io/h2c
  {{- end }}
  {{- include "epp-ha.pickerRef" . | nindent 2 }}
{{- end }}
