{{- define "epp-ha.validate.env" -}}
{{- $v := .Values -}}
{{- $env := ternary (list "OTEL_EXPORTER_OTLP_ENDPOINT" "OTEL_TRACES_SAMPLER" "OTEL_TRACES_SAMPLER_ARG") list (not (not $v.tracing.enabled)) -}}
{{- range $v.env -}}
  {{- if has .name (list "REVISION" "KUBECONFIG") -}}
    {{- include "epp-ha.refuseActiveActive" (list (printf "env: %s decides which Lease a pod takes" .name) "use another name") -}}
  {{- end -}}
  {{- $env = append $env .name -}}
{{- end -}}
{{- include "epp-ha.refuseRepeats" (list "env" $env) -}}
{{- if and $v.tracing.enabled (not $v.envFrom) -}}
  {{- range regexFindAll "\\$\\([^)]*\\)" (replace "$$" "" $v.tracing.otelExporterEndpoint) -1 -}}
    {{- if not (has (trimAll "$()" .) $env) -}}
      {{- fail (printf "tracing.otelExporterEndpoint: %s would stay as it is, because env has no such variable. Fix: add it to env" .) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- end }}
