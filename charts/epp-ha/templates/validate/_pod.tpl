{{- define "epp-ha.validate.labels" -}}
{{- $owned := append (include "epp-ha.selectorLabels" . | fromYaml | keys) "pod-template-hash" -}}
{{- range $key := list "podLabels" "commonLabels" -}}
  {{- range $label, $_ := get $.Values $key | default dict -}}
    {{- if has $label $owned -}}
      {{- include "epp-ha.refuseActiveActive" (list (printf "%s.%s: the selectors and the Lease's name are built from this label" $key $label) "use another label") -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- $pod := include "epp-ha.podLabels" . | fromYaml -}}
{{- $selector := include "epp-ha.modelServerLabels" . -}}
{{- $selectsEPP := true -}}
{{- range $label, $value := fromYaml $selector -}}
  {{- if ne (toJson $value) (toJson (index $pod $label)) }}{{ $selectsEPP = false }}{{ end -}}
{{- end -}}
{{- if $selectsEPP -}}
  {{- fail (printf "modelServers.matchLabels: %s also selects the EPP's pods, which would be sent requests. Fix: add a label that only the model servers have, or change podLabels" (include "epp-ha.selector" $selector)) -}}
{{- end -}}
{{- end }}

{{- define "epp-ha.validate.pod" -}}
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

{{- $volumes := ternary list (list "epp-tls") (not $v.tls.secretName) -}}
{{- range $v.volumes }}{{ $volumes = append $volumes .name }}{{ end -}}
{{- include "epp-ha.refuseRepeats" (list "volumes" $volumes) -}}
{{- $paths := ternary list (list "/etc/epp/tls") (not $v.tls.secretName) -}}
{{- range $v.volumeMounts }}{{ $paths = append $paths .mountPath }}{{ end -}}
{{- include "epp-ha.refuseRepeats" (list "volumeMounts" $paths) -}}

{{- $elector := eq (include "epp-ha.mode" .) "elector" -}}
{{- $containers := ternary (list "epp" "elector") (list "epp") $elector -}}
{{- $electorPorts := ternary (list "elector" "9004/TCP") list $elector -}}
{{- $mounts := dict "volumeMounts" ($v.volumeMounts | default list) -}}
{{- range $key := list "initContainers" "extraContainers" -}}
  {{- range get $v $key | default list -}}
    {{- if regexMatch "--(pool-name|endpoint-selector)[^-\\w]" (toJson (list .command .args)) -}}
      {{- include "epp-ha.refuseActiveActive" (list (printf "%s: %s is a second EPP outside the election" $key .name) "remove it, and raise replicas") -}}
    {{- end -}}
    {{- $containers = append $containers .name -}}
    {{- range .ports -}}
      {{- $port := printf "%d/%s" (int .containerPort) (.protocol | default "TCP") -}}
      {{- include "epp-ha.refuseRepeats" (list $key (concat $electorPorts (compact (list .name $port)))) -}}
    {{- end -}}
    {{- $_ := set $mounts (printf "%s.%s.volumeMounts" $key .name) (.volumeMounts | default list) -}}
  {{- end -}}
  {{- include "epp-ha.refuseRepeats" (list $key $containers) -}}
{{- end -}}
{{- range $key, $list := $mounts -}}
  {{- range $list -}}
    {{- if not (has .name $volumes) }}{{ fail (printf "%s: no volume is named %s. Fix: add it to volumes" $key .name) }}{{ end -}}
  {{- end -}}
{{- end -}}

{{- range $key, $taken := dict
  "extraContainerPorts" (concat $electorPorts (list "grpc" "grpc-health" "metrics" "9002/TCP" "9003/TCP" "9090/TCP"))
  "extraServicePorts" (list "grpc-ext-proc" "http-metrics" "9002/TCP" "9090/TCP") -}}
  {{- range get $v $key | default list -}}
    {{- $taken = concat $taken (list .name (printf "%d/%s" (int (.port | default .containerPort)) (.protocol | default "TCP"))) -}}
  {{- end -}}
  {{- include "epp-ha.refuseRepeats" (list $key (compact $taken)) -}}
{{- end -}}
{{- end }}

{{- define "epp-ha.validate.resources" -}}
{{- $units := dict "" 1 "n" 1e-9 "u" 1e-6 "m" 1e-3 "k" 1e3 "M" 1e6 "G" 1e9 "T" 1e12 "P" 1e15 "E" 1e18 "Ki" 1024 "Mi" 1048576 "Gi" 1073741824 "Ti" 1099511627776 "Pi" 1125899906842624 "Ei" 1152921504606846976 -}}
{{- $all := dict "resources" .Values.resources "elector.resources" (.Values.elector).resources -}}
{{- range $key := list "initContainers" "extraContainers" -}}
  {{- range get $.Values $key | default list }}{{ $_ := set $all (printf "%s.%s.resources" $key .name) .resources }}{{ end -}}
{{- end -}}
{{- range $key, $resources := $all -}}
  {{- $resources = $resources | default dict -}}
  {{- range $name, $limit := $resources.limits -}}
    {{- $request := get ($resources.requests | default dict) $name | default 0 -}}
    {{- $amounts := list -}}
    {{- range list $request $limit -}}
      {{- $text := include "epp-ha.text" . -}}
      {{- $unit := regexFind "[A-Za-z]*$" $text -}}
      {{- $amounts = append $amounts (mulf (trimSuffix $unit $text) (get $units $unit)) -}}
    {{- end -}}
    {{- if gt (first $amounts) (last $amounts) -}}
      {{- fail (printf "%s.requests.%s: %v is above %s.limits.%s, %v, and the API server would refuse it. Fix: raise the limit, or set it to null" $key $name $request $key $name $limit) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- end }}
