{{/* Helm drops a null only where the chart has a default. Dropping the rest makes null mean "unset" everywhere. */}}
{{- define "epp-ha.validate.nulls" -}}
{{- range $key, $value := omit .Values "global" "pluginsConfig" "flags" -}}
  {{- include "epp-ha.dropNulls" $value -}}
{{- end -}}
{{- range $path := list "modelServers" "failover" "rollout" "podDisruptionBudget" "inferencePool" "image" "tls" "provider" "provider.gke"
  "provider.istio" "provider.istio.destinationRule" "httpRoute" "monitoring" "tracing" "tracing.sampling" "serviceAccount" -}}
  {{- $section := $.Values -}}
  {{- range splitList "." $path }}{{ $section = index $section . }}{{ end -}}
  {{- if kindIs "invalid" $section -}}
    {{- fail (printf "%s: this section is empty or null, which makes Helm delete its defaults. Fix: remove or comment out the section's own line too, or give it the value {}" $path) -}}
  {{- end -}}
{{- end -}}
{{- end }}

{{- define "epp-ha.dropNulls" -}}
{{- if kindIs "map" . -}}
  {{- range $key, $value := . -}}
    {{- if kindIs "invalid" $value }}{{ $_ := unset $ $key }}{{ else }}{{ include "epp-ha.dropNulls" $value }}{{ end -}}
  {{- end -}}
{{- else if kindIs "slice" . -}}
  {{- range . }}{{ include "epp-ha.dropNulls" . }}{{ end -}}
{{- end -}}
{{- end }}
