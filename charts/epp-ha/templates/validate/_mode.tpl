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
