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
{{- range $key, $value := $config -}}
  {{- if and (not $config.apiVersion) (contains "EndpointPickerConfig" (toJson $value)) (ne $key "kind") -}}
    {{- fail (printf "pluginsConfig.%s: the config is under a file name, but this chart takes the config itself. Fix: drop the file name, and put what is under it straight under pluginsConfig" $key) -}}
  {{- end -}}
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

{{- $parameters := dict -}}
{{- range $i, $plugin := $config.plugins -}}
  {{- if not (and (kindIs "map" $plugin) (kindIs "string" $plugin.type) (has (kindOf $plugin.parameters) (list "invalid" "map"))) -}}
    {{- fail (printf "pluginsConfig.plugins[%d]: the EPP would not start with %s. Fix: give a type, and any parameters as a map" $i (toJson $plugin)) -}}
  {{- end -}}
  {{- $_ := set $parameters $plugin.type ($plugin.parameters | default dict) -}}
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
