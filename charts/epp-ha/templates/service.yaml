apiVersion: v1
kind: Service
{{ include "epp-ha.metadata" (list . (dict "annotations" .Values.serviceAnnotations)) }}
spec:
  selector:
    {{- include "epp-ha.selectorLabels" . | nindent 4 }}
  ports:
    - {name: grpc-ext-proc, port: 9002, appProtocol: kubernetes.io/h2c}
    - {name: http-metrics, port: 9090}
    {{- with .Values.extraServicePorts }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
