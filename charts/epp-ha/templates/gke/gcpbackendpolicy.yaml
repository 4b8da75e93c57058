{{- if eq .Values.provider.name "gke" -}}
apiVersion: networking.gke.io/v1
kind: GCPBackendPolicy
{{ include "epp-ha.metadata" (list . (dict "suffix" "-pool")) }}
spec:
  targetRef:
    group: inference.networking.k8s.io
    kind: InferencePool
    name: {{ include "epp-ha.poolName" . | quote }}
  default:
    timeoutSec: {{ int .Values.provider.gke.requestTimeoutSeconds }}
{{- end }}
