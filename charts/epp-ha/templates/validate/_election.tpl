{{- define "epp-ha.validate.mode" -}}
{{- $v := .Values -}}
{{- if not (regexMatch "^(1?[0-9]|20)$" (toJson $v.replicas)) -}}
  {{- fail (printf "replicas: %s is not a whole number from 0 to 20. Fix: write it without quotes, such as 3" (toJson $v.replicas)) -}}
{{- end -}}
{{- range list "haMode" "activeActive" "leaderElection" "enableLeaderElection" "crossReplica" "autoscaling" -}}
  {{- if hasKey $v . -}}
    {{- include "epp-ha.refuseActiveActive" (list (printf "%s: %s would decide what replicas alone decides" . (toJson (get $v .))) "remove it; replicas above 1 gives one leader and standbys") -}}
  {{- end -}}
{{- end -}}
{{- range list
  (list "failover.profile" $v.failover.profile "standard" "fast" "tolerant")
  (list "rollout.mode" $v.rollout.mode "overlap" "exclusive")
  (list "modelServers.type" $v.modelServers.type "vllm" "sglang" "atom" "tokenspeed" "trtllm-serve" "triton-tensorrt-llm" "triton")
  (list "modelServers.protocol" $v.modelServers.protocol "http" "grpc")
  (list "provider.name" $v.provider.name "none" "gke" "istio") -}}
  {{- if not (has (index . 1) (slice . 2)) -}}
    {{- fail (printf "%s: %s is not known. Fix: use one of %s" (first .) (toJson (index . 1)) (join ", " (slice . 2))) -}}
  {{- end -}}
{{- end -}}
{{- /* Both end up in the Lease's name. */ -}}
{{- range $key, $most := dict "nameOverride" 20 "fullnameOverride" 52 -}}
  {{- $name := get $v $key | default "a" | toString -}}
  {{- if or (gt (len $name) $most) (not (regexMatch "^[a-z]([-a-z0-9]*[a-z0-9])?$" $name)) -}}
    {{- fail (printf "%s: %q cannot name a Service and a Lease. Fix: use up to %d lower-case letters, digits and dashes, starting with a letter" $key $name $most) -}}
  {{- end -}}
{{- end -}}
{{- end }}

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
