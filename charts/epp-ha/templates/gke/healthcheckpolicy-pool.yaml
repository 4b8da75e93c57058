{{- if eq .Values.provider.name "gke" -}}
{{- $servers := .Values.modelServers -}}
apiVersion: networking.gke.io/v1
kind: HealthCheckPolicy
{{ include "epp-ha.metadata" (list . (dict "suffix" "-pool")) }}
spec:
  targetRef:
    group: inference.networking.k8s.io
    kind: InferencePool
    name: {{ include "epp-ha.poolName" . | quote }}
  default:
    checkIntervalSec: 2
    timeoutSec: 2
    config:
      {{- if eq $servers.protocol "grpc" }}
      type: GRPC
      grpcHealthCheck:
      {{- else }}
      type: HTTP
      httpHealthCheck:
        requestPath: {{ .Values.provider.gke.healthPath | default (ternary "/v2/health/ready" "/health" (hasPrefix "triton" $servers.type)) | quote }}
      {{- end }}
        portSpecification: USE_FIXED_PORT
        port: {{ include "epp-ha.targetPorts" . | fromJsonArray | first | int }}
{{- end }}
