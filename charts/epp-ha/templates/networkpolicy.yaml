{{- if (.Values.networkPolicy).enabled -}}
{{- $v := .Values -}}
{{- $elector := eq (include "epp-ha.mode" .) "elector" -}}
{{- $pickers := dict "matchLabels" (include "epp-ha.selectorLabels" . | fromYaml) | toJson -}}
{{- $servers := dict "matchLabels" (include "epp-ha.modelServerLabels" . | fromYaml) | toJson -}}
{{- $gateways := $v.networkPolicy.gateways | default list | toJson -}}

{{- $targetPorts := list -}}
{{- range include "epp-ha.targetPorts" . | fromJsonArray }}{{ $targetPorts = append $targetPorts (dict "port" (int .)) }}{{ end -}}
{{- /* The default config holds modelServers.metrics, and a custom one may name a port of its own. */ -}}
{{- $scrapePorts := $targetPorts -}}
{{- range (include "epp-ha.config" . | fromYaml).plugins -}}
  {{- if and (eq .type "metrics-data-source") (.parameters).port }}{{ $scrapePorts = append $scrapePorts (dict "port" (int .parameters.port)) | uniq }}{{ end -}}
{{- end -}}

{{- $openPorts := list -}}
{{- if or $v.monitoring.enabled (hasKey ($v.flags | default dict) "metrics-endpoint-auth") -}}
  {{- $openPorts = append $openPorts (dict "port" 9090) -}}
  {{- if $elector }}{{ $openPorts = append $openPorts (dict "port" 9004) }}{{ end -}}
{{- end -}}
{{- if eq $v.provider.name "gke" }}{{ $openPorts = append $openPorts (dict "port" 9003) }}{{ end -}}
{{- range concat ($v.extraContainerPorts | default list) ($v.extraServicePorts | default list) -}}
  {{- $openPorts = append $openPorts (dict "port" (coalesce .containerPort .targetPort .port) "protocol" (.protocol | default "TCP")) -}}
{{- end -}}

apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ include "epp-ha.metadata" (list . dict) }}
spec:
  podSelector: {{ $pickers }}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: {{ $gateways }}
      ports: [{port: 9002}]
    {{- with $openPorts }}
    # Metrics, GKE's health check and the extra ports, whose callers the chart cannot know.
    - ports: {{ toJson . }}
    {{- end }}
    {{- if $elector }}
    # A standby asks the leader's health port before it takes over.
    - from: [{podSelector: {{ $pickers }}}]
      ports: [{port: 9003}]
    {{- end }}
  egress:
    # The API server and DNS. A policy cannot name either, so these ports are open to any address.
    - ports: [{port: 443}, {port: 6443}, {port: 53}, {port: 53, protocol: UDP}]
    - to: [{podSelector: {{ $servers }}}]
      ports: {{ toJson $scrapePorts }}
    {{- if $elector }}
    - to: [{podSelector: {{ $pickers }}}]
      ports: [{port: 9003}]
    {{- end }}
    {{- if $v.tracing.enabled }}
    # The trace collector.
    - ports: [{port: {{ regexFind ":[0-9]+(/|$)" $v.tracing.otelExporterEndpoint | trimAll ":/" | default 443 | int }}}]
    {{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ include "epp-ha.metadata" (list . (dict "suffix" "-pool")) }}
spec:
  podSelector: {{ $servers }}
  policyTypes: [Ingress]
  ingress:
    - from: {{ $gateways }}
      ports: {{ toJson $targetPorts }}
    - from: [{podSelector: {{ $pickers }}}]
      ports: {{ toJson $scrapePorts }}
{{- end }}
