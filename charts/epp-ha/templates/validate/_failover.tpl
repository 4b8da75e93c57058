{{- define "epp-ha.validate.failover" -}}
{{- $text := include "epp-ha.timings" . | fromYaml -}}
{{- $_ := set $text "drainTimeout" (toString .Values.failover.drainTimeout) -}}
{{- $ns := dict -}}
{{- range $key, $value := $text -}}
  {{- $_ := set $ns $key (include "epp-ha.nanoseconds" $value | int64) -}}
  {{- if not (regexMatch "^([0-9]+(\\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$" $value) -}}
    {{- fail (printf "failover.%s: %q is not a duration, and the EPP would not start. Fix: write a number and a unit, such as 15s or 500ms" $key $value) -}}
  {{- end -}}
  {{- $least := ternary 0 1 (eq $key "drainTimeout") -}}
  {{- if or (lt (get $ns $key) $least) (gt (get $ns $key) 86400000000000) -}}
    {{- fail (printf "failover.%s: %s is out of range. Fix: use a duration above 0s and up to 24h" $key $value) -}}
  {{- end -}}
{{- end -}}
{{- $stored := div $ns.leaseDuration 1000000000 -}}
{{- if le (mul $stored 1000000000) $ns.renewDeadline -}}
  {{- fail (printf "failover.leaseDuration: %s, which a Lease stores as %ds, is not longer than failover.renewDeadline %s, so a standby could take over from a working leader. Fix: lengthen the lease or shorten the deadline" $text.leaseDuration $stored $text.renewDeadline) -}}
{{- end -}}
{{- if le $ns.renewDeadline (div (mul $ns.retryPeriod 6) 5) -}}
  {{- fail (printf "failover.renewDeadline: %s is not longer than 1.2 x failover.retryPeriod %s, and the EPP would not start. Fix: lengthen the deadline or shorten the period" $text.renewDeadline $text.retryPeriod) -}}
{{- end -}}
{{- end }}
