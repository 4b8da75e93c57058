{{- define "epp-ha.validate.elector" -}}
{{- $v := .Values -}}
{{- if not (has ($v.elector).enabled (list nil true false)) -}}
  {{- fail (printf "elector.enabled: %s is not true or false. Fix: write it without quotes" (toJson $v.elector.enabled)) -}}
{{- end -}}
{{- if ($v.elector).enabled -}}
  {{- range $key, $default := dict "profile" "standard" "leaseDuration" "" "renewDeadline" "" "retryPeriod" "" -}}
    {{- if not (has (get $v.failover $key) (list nil "" $default)) -}}
      {{- fail (printf "failover.%s: %v would be ignored, because with elector.enabled the timings are fixed. Fix: remove one of the two" $key (get $v.failover $key)) -}}
    {{- end -}}
  {{- end -}}
  {{- if eq $v.provider.name "gke" -}}
    {{- fail "provider.name: gke has to attach each new leader to its load balancer, so elector.enabled would slow failover down. Fix: turn the elector off" -}}
  {{- end -}}
  {{- if not ($v.elector.image).repository -}}
    {{- fail "elector.image.repository: this is empty while elector.enabled is true, so the sidecar has no image. Fix: run 'make image REPOSITORY=registry.example.com/epp-ha-elector' with a registry of yours, and set the same name here" -}}
  {{- end -}}
{{- end -}}
{{- end }}
