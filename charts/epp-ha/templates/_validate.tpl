{{/*
Every rule that needs a reason or spans keys. values.schema.json checks shape; the rules that keep
one leader are all here, because --skip-schema-validation exists.
*/}}
{{- define "epp-ha.validate" -}}
{{- range list "mode" "elector" "failover" "image" "flags" "config" "labels" "pod" "resources" "objects" -}}
  {{- $_ := include (print "epp-ha.validate." .) $ -}}
{{- end -}}
{{- end }}

{{/* Refuses (list "key: what is wrong" "the fix") as a way round the election. The tag names leaselint's rule. */}}
{{- define "epp-ha.refuseActiveActive" -}}
{{- fail (printf "%s, which could run the EPP active-active. Each replica would see only its own share of the prefix cache and the queues, so two route worse than one. Fix: %s [active-active]" (first .) (last .)) -}}
{{- end }}

{{/* "true" if the EPP is the version whose flags and config keys the chart knows. */}}
{{- define "epp-ha.knownEPP" -}}
{{- if has .Values.image.tag (list nil "" .Chart.AppVersion) }}true{{ end -}}
{{- end }}

{{/* Refuses a repeat in (list "key" names). */}}
{{- define "epp-ha.refuseRepeats" -}}
{{- $seen := list -}}
{{- range last . -}}
  {{- if has . $seen }}{{ fail (printf "%s: %v is already taken, and Kubernetes allows it once. Fix: remove or change it" (first $) .) }}{{ end -}}
  {{- $seen = append $seen . -}}
{{- end -}}
{{- end }}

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

{{- define "epp-ha.validate.image" -}}
{{- with .Values.image -}}
{{- if not .repository -}}
  {{- fail "image.repository: this is empty, so the EPP has no image. Fix: remove it to use the default, or name yours" -}}
{{- end -}}
{{- if regexMatch "(llm-d-inference-scheduler|gateway-api-inference-extension/epp)$" .repository -}}
  {{- fail (printf "image.repository: %s is an older EPP without the Lease flags, and would not start. Fix: use llm-d-router-endpoint-picker %s or later" .repository $.Chart.AppVersion) -}}
{{- end -}}
{{- if and (hasSuffix "llm-d-router-endpoint-picker" .repository) (regexMatch "^v?0\\.[0-9]+" (toString .tag)) -}}
  {{- fail (printf "image.tag: %s lacks the Lease flags, and would not start. Fix: use %s or later" .tag $.Chart.AppVersion) -}}
{{- end -}}
{{- end -}}
{{- if and .Values.tls.secretName (not .Values.tls.enabled) -}}
  {{- fail (printf "tls.secretName: %s would be ignored, because tls.enabled is false. Fix: remove one of the two" .Values.tls.secretName) -}}
{{- end -}}
{{- end }}

{{- define "epp-ha.validate.flags" -}}
{{- $table := .Files.Get "files/flags.yaml" | fromYaml -}}
{{- $set := dict -}}
{{- range $flag, $value := .Values.flags -}}
  {{- $name := regexReplaceAll "^-+" (regexReplaceAll "[^a-z0-9]+" (regexFind "^[^=]*" (trim $flag) | kebabcase | lower) "-") "" -}}
  {{- if regexMatch "^ha-|leader-elect|^kubeconfig$" $name -}}
    {{- include "epp-ha.refuseActiveActive" (list (printf "flags.%s: this flag steers the election" $flag) "remove it; replicas turns election on, and failover sets its timings") -}}
  {{- end -}}
  {{- range $pattern, $fix := $table.refused -}}
    {{- if regexMatch $pattern $name }}{{ fail (printf "flags.%s: this flag cannot be set. Fix: %s" $flag $fix) }}{{ end -}}
  {{- end -}}
  {{- if not (regexMatch "^[a-z][a-z0-9]*(-[a-z0-9]+)*$" $flag) -}}
    {{- fail (printf "flags.%s: the EPP would not know a flag spelt like this. Fix: write it as %s" $flag $name) -}}
  {{- end -}}
  {{- if not (kindIs "invalid" $value) -}}
    {{- $text := include "epp-ha.text" $value -}}
    {{- $_ := set $set $flag $text -}}
    {{- if not (include "epp-ha.knownEPP" $) -}}
    {{- else if hasKey $table.allowed $flag -}}
      {{- $kind := get $table.kinds (get $table.allowed $flag) -}}
      {{- if not (regexMatch $kind.pattern $text) -}}
        {{- fail (printf "flags.%s: the EPP would not start with %q. Fix: use %s" $flag $text $kind.want) -}}
      {{- end -}}
    {{- else -}}
      {{- fail (printf "flags.%s: EPP %s has no such flag, and would not start. Fix: set image.tag to a version that has it, or use one of %s" $flag $.Chart.AppVersion (keys $table.allowed | sortAlpha | join ", ")) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- $certs := get $set "metrics-cert-dir" -}}
{{- $clientCA := get $set "metrics-client-ca-file" -}}
{{- if and $clientCA (not $certs) -}}
  {{- fail "flags.metrics-client-ca-file: the EPP would not start with this alone. Fix: set flags.metrics-cert-dir too" -}}
{{- else if and $certs (not $clientCA) (regexMatch "^[0fF]" (get $set "metrics-endpoint-auth")) -}}
  {{- fail "flags.metrics-cert-dir: the EPP would not start with flags.metrics-endpoint-auth off. Fix: turn that on, or set flags.metrics-client-ca-file" -}}
{{- else if and $certs .Values.monitoring.enabled -}}
  {{- fail "flags.metrics-cert-dir: monitoring.enabled scrapes plain HTTP, and would get nothing. Fix: remove one of the two" -}}
{{- end -}}
{{- end }}

{{- define "epp-ha.validate.config" -}}
{{- if .Values.pluginsConfig -}}
{{- $given := .Values.pluginsConfig -}}
{{- $config := include "epp-ha.config" . | fromYaml -}}
{{- if hasKey $config "Error" -}}
  {{- fail (printf "pluginsConfig: this is not a YAML map (%s). Fix: give a whole EndpointPickerConfig" $config.Error) -}}
{{- end -}}
{{- if and (kindIs "string" $given) (regexMatch "(?ms)^[^#\\s-].*^---.*^[^#\\s]" (toString $given)) -}}
  {{- fail "pluginsConfig: this holds several YAML documents, and all but the first would be ignored. Fix: give one" -}}
{{- end -}}
{{- $discovery := dict -}}
{{- if kindIs "map" $config.dataLayer }}{{ $discovery = $config.dataLayer.discovery }}{{ end -}}
{{- if and (eq (include "epp-ha.mode" .) "epp") (kindIs "map" $discovery) -}}
  {{- range $key := list "endpoints" "pluginRef" -}}
    {{- if not (has (index $discovery $key) (list nil "")) -}}
      {{- include "epp-ha.refuseActiveActive" (list (printf "pluginsConfig.dataLayer.discovery.%s: this bypasses the election and makes all %d replicas Ready" $key (int $.Values.replicas)) "remove it, or set replicas to 1") -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- if not (and (has $config.apiVersion (list "llm-d.ai/v1" "llm-d.ai/v1alpha1")) (has $config.kind (list "EndpointPickerConfig"))) -}}
  {{- fail (printf "pluginsConfig: the EPP would not start with apiVersion %s and kind %s. Fix: use llm-d.ai/v1 and EndpointPickerConfig" (toJson $config.apiVersion) (toJson $config.kind)) -}}
{{- end -}}
{{- $shapes := dict "apiVersion" "string" "kind" "string" "featureGates" "slice" "plugins" "slice" "schedulingProfiles" "slice" "dataLayer" "map" "flowControl" "map" "requestHandler" "map" -}}
{{- range $key, $value := $config -}}
  {{- if hasKey $shapes $key -}}
    {{- if not (has (kindOf $value) (list "invalid" (get $shapes $key))) -}}
      {{- fail (printf "pluginsConfig.%s: the EPP would not start with %s. Fix: give a %s" $key (toJson $value) (get $shapes $key | replace "slice" "list")) -}}
    {{- end -}}
  {{- else if include "epp-ha.knownEPP" $ -}}
    {{- fail (printf "pluginsConfig.%s: EPP %s has no such key, and would not start. Fix: use one of %s" $key $.Chart.AppVersion (keys $shapes | sortAlpha | join ", ")) -}}
  {{- end -}}
{{- end -}}

{{- $names := list -}}
{{- $parameters := dict -}}
{{- range $i, $plugin := $config.plugins -}}
  {{- if not (and (kindIs "map" $plugin) (kindIs "string" $plugin.type) (has (kindOf $plugin.parameters) (list "invalid" "map"))) -}}
    {{- fail (printf "pluginsConfig.plugins[%d]: the EPP would not start with %s. Fix: give a type, and any parameters as a map" $i (toJson $plugin)) -}}
  {{- end -}}
  {{- $names = append $names ($plugin.name | default $plugin.type) -}}
  {{- $_ := set $parameters $plugin.type ($plugin.parameters | default dict) -}}
{{- end -}}
{{- range regexFindAll "\"pluginRef\":\"[^\"]*\"" (toRawJson $config.schedulingProfiles) -1 -}}
  {{- $ref := (printf "{%s}" . | fromJson).pluginRef -}}
  {{- if not (has $ref $names) -}}
    {{- fail (printf "pluginsConfig.schedulingProfiles: no plugin is named %q, and the EPP would not start. Fix: add it to pluginsConfig.plugins" $ref) -}}
  {{- end -}}
{{- end -}}

{{- /* These values shape the default config, so a custom one has to say the same. */ -}}
{{- $servers := .Values.modelServers -}}
{{- if and (ne $servers.type "vllm") (not (has (dig "core-metrics-extractor" "defaultEngine" "" $parameters) (list $servers.type))) -}}
  {{- fail (printf "modelServers.type: %s would be ignored, because pluginsConfig replaces the default config. Fix: give it a core-metrics-extractor plugin with the parameter defaultEngine: %s" $servers.type $servers.type) -}}
{{- end -}}
{{- if and (eq $servers.protocol "grpc") (not (dig "parsers" "" ($config.requestHandler | default dict))) -}}
  {{- fail "modelServers.protocol: grpc needs a parser, and pluginsConfig replaces the default one. Fix: list vllmgrpc-parser or passthrough-parser in pluginsConfig.requestHandler.parsers" -}}
{{- end -}}
{{- range $key, $value := $servers.metrics -}}
  {{- if ne (toJson $value) (dig "metrics-data-source" $key nil $parameters | toJson) -}}
    {{- fail (printf "modelServers.metrics.%s: %v would be ignored, because pluginsConfig replaces the default config. Fix: move it to the parameters of a metrics-data-source plugin there" $key $value) -}}
  {{- end -}}
{{- end -}}
{{- end -}}
{{- /* Linux refuses to start a program with a longer argument. */ -}}
{{- if gt (len (include "epp-ha.config" .)) 131000 -}}
  {{- fail "pluginsConfig: this is over the 128 KiB that one argument may hold, and the pod would not start. Fix: shorten it" -}}
{{- end -}}
{{- end }}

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
    {{- if regexMatch "--(pool-name|endpoint-selector)\\b" (toJson (list .command .args)) -}}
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

{{- define "epp-ha.validate.objects" -}}
{{- $v := .Values -}}
{{- include "epp-ha.refuseRepeats" (list "modelServers.targetPorts" (include "epp-ha.targetPorts" . | fromJsonArray)) -}}
{{- $objectives := list -}}
{{- range $v.inferenceObjectives }}{{ $objectives = append $objectives .name }}{{ end -}}
{{- include "epp-ha.refuseRepeats" (list "inferenceObjectives" $objectives) -}}
{{- if not (or $v.serviceAccount.create $v.serviceAccount.name) -}}
  {{- fail "serviceAccount.name: this is empty while serviceAccount.create is false, so the pods would have no account. Fix: name yours" -}}
{{- end -}}
{{- if and (eq $v.provider.name "gke") $v.httpRoute.create (not (has $v.httpRoute.requestTimeout (list nil "" "300s"))) -}}
  {{- fail (printf "httpRoute.requestTimeout: %s would be ignored on GKE. Fix: use provider.gke.requestTimeoutSeconds" $v.httpRoute.requestTimeout) -}}
{{- end -}}
{{- end }}
