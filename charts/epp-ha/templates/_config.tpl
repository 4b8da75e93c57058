{{/* The EndpointPickerConfig: the user's, parsed so that the EPP reads what the guards read, or the default. */}}
{{- define "epp-ha.config" -}}
{{- $servers := .Values.modelServers -}}
{{- if not .Values.pluginsConfig -}}
{{- $parser := "" -}}
{{- if eq $servers.protocol "grpc" -}}
  {{- $parser = ternary "vllmgrpc-parser" "passthrough-parser" (eq $servers.type "vllm") -}}
{{- else if eq $servers.type "triton" -}}
  {{- $parser = "passthrough-parser" -}}
{{- end -}}
{{- $scorers := dict "queue-scorer" 2 "kv-cache-utilization-scorer" 2 -}}
{{- if ne $parser "passthrough-parser" }}{{ $_ := set $scorers "prefix-cache-scorer" 3 }}{{ end -}}
{{- $path := ternary "/prometheus/metrics" "/metrics" (eq $servers.type "trtllm-serve") -}}
apiVersion: llm-d.ai/v1
kind: EndpointPickerConfig
plugins:
{{- range $scorer, $_ := $scorers }}
- type: {{ $scorer }}
{{- end }}
- type: metrics-data-source
  parameters:
    {{- mergeOverwrite (dict "path" $path) ($servers.metrics | default dict) | toYaml | nindent 4 }}
- type: core-metrics-extractor
  parameters:
    defaultEngine: {{ $servers.type }}
{{- with $parser }}
- type: {{ . }}
requestHandler:
  parsers:
  - pluginRef: {{ . }}
{{- end }}
schedulingProfiles:
- name: default
  plugins:
  {{- range $scorer, $weight := $scorers }}
  - pluginRef: {{ $scorer }}
    weight: {{ $weight }}
  {{- end }}
{{- else if kindIs "string" .Values.pluginsConfig -}}
{{- .Values.pluginsConfig | fromYaml | toYaml -}}
{{- else -}}
{{- toYaml .Values.pluginsConfig -}}
{{- end -}}
{{- end }}
