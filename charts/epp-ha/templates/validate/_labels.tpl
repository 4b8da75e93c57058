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
