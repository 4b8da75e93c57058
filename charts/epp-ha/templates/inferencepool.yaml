apiVersion: inference.networking.k8s.io/v1
kind: InferencePool
{{ include "epp-ha.metadata" (list . (dict "name" .Release.Name "annotations" .Values.inferencePool.annotations)) }}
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
  endpointPickerRef:
    name: {{ include "epp-ha.serviceName" . | quote }}
    port:
      number: 9002
    failureMode: {{ quote .Values.inferencePool.failureMode }}
