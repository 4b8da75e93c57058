{{- if .Values.httpRoute.create -}}
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
{{ include "epp-ha.metadata" (list . (dict "name" (include "epp-ha.poolName" .) "annotations" .Values.httpRoute.annotations)) }}
spec:
  parentRefs:
    {{- toYaml .Values.httpRoute.parentRefs | nindent 4 }}
  {{- with .Values.httpRoute.hostnames }}
  hostnames:
    {{- toYaml . | nindent 4 }}
  {{- end }}
  rules:
    - backendRefs:
        - group: inference.networking.k8s.io
          kind: InferencePool
          name: {{ include "epp-ha.poolName" . | quote }}
      {{- with .Values.httpRoute.matches }}
      matches:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- with .Values.httpRoute.filters }}
      filters:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- if and .Values.httpRoute.requestTimeout (ne .Values.provider.name "gke") }}
      timeouts:
        request: {{ quote .Values.httpRoute.requestTimeout }}
      {{- end }}
{{- end }}
