{{- if eq .Values.provider.name "gke" -}}
apiVersion: networking.gke.io/v1
kind: HealthCheckPolicy
{{ include "epp-ha.metadata" (list . dict) }}
spec:
  targetRef:
    group: ""
    kind: Service
    name: {{ include "epp-ha.fullname" . | quote }}
  default:
    checkIntervalSec: 2
    timeoutSec: 2
    # A new leader gets traffic after its first good check.
    healthyThreshold: 1
    config:
      type: GRPC
      grpcHealthCheck:
        portSpecification: USE_FIXED_PORT
        port: 9003
        grpcServiceName: readiness
{{- end }}
