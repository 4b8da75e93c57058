{{/* Refuses (list "key: what is wrong" "the fix") as a way round the election. The tag names leaselint's rule. */}}
{{- define "epp-ha.refuseActiveActive" -}}
{{- fail (printf "%s, which could run the EPP active-active. Each replica would see only its own share of the prefix cache and the queues, so two route worse than one. Fix: %s [active-active]" (first .) (last .)) -}}
{{- end }}

{{/* Refuses a repeat in (list "key" names). */}}
{{- define "epp-ha.refuseRepeats" -}}
{{- $seen := list -}}
{{- range last . -}}
  {{- if has . $seen }}{{ fail (printf "%s: %v is already taken, and Kubernetes allows it once. Fix: remove or change it" (first $) .) }}{{ end -}}
  {{- $seen = append $seen . -}}
{{- end -}}
{{- end }}
