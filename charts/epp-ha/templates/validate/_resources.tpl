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
