{{/* Containers, volumes and ports: no name is taken twice, and no mount lacks its volume. */}}
{{- define "epp-ha.validate.pod" -}}
{{- $v := .Values -}}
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
