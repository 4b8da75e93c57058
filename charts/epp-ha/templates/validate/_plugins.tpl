{{/* Holds a custom config's plugins to files/plugins.yaml. Another image may have plugins of its own. */}}
{{- define "epp-ha.validate.plugins" -}}
{{- $upstream := eq (base .Values.image.repository) "llm-d-router-endpoint-picker" -}}
{{- if and .Values.pluginsConfig $upstream (include "epp-ha.knownEPP" .) -}}
{{- $table := .Files.Get "files/plugins.yaml" | fromYaml -}}
{{- $config := include "epp-ha.config" . | fromYaml -}}
{{- $flags := .Values.flags | default dict -}}
{{- $alphaAllowed := regexMatch "^[1tT]" (get $flags "allow-experimental-plugins" | toString) -}}

{{- $declared := dict -}}
{{- range $i, $plugin := $config.plugins -}}
  {{- $key := printf "pluginsConfig.plugins[%d]" $i -}}
  {{- $name := $plugin.name | default $plugin.type | toString -}}
  {{- if not (hasKey $table.types $plugin.type) -}}
    {{- $fix := get $table.removed $plugin.type | default (include "epp-ha.suggest" (list $plugin.type (keys $table.types))) -}}
    {{- fail (printf "%s: EPP %s has no plugin type %q, and would not start. Fix: %s" $key $.Chart.AppVersion $plugin.type ($fix | default "correct it, or set image to an EPP that has it")) -}}
  {{- else if and (has "alpha" (get $table.types $plugin.type)) (not $alphaAllowed) -}}
    {{- fail (printf "%s: %s is an alpha plugin, and the EPP would not start. Fix: set flags.allow-experimental-plugins to true" $key $plugin.type) -}}
  {{- else if hasKey $declared $name -}}
    {{- fail (printf "%s: two plugins are named %q, and the EPP would not start. Fix: give one of them another name" $key $name) -}}
  {{- end -}}
  {{- $_ := set $declared $name $plugin.type -}}
{{- end -}}
{{- range $table.implicit }}{{ $_ := merge $declared (dict . .) }}{{ end -}}

{{- $gates := (.Files.Get "files/flags.yaml" | fromYaml).kinds.gates -}}
{{- range $config.featureGates -}}
  {{- if not (regexMatch $gates.namePattern (toString .)) -}}
    {{- fail (printf "pluginsConfig.featureGates: the EPP would not start with %q. Fix: remove it, or use %s" (toString .) $gates.want) -}}
  {{- end -}}
{{- end -}}
{{- /* Without this gate the EPP does not read the flow control policies. The flag's gates come last, and win. */ -}}
{{- $allGates := list ($config.featureGates | default list) (get $flags "feature-gates") | include "epp-ha.text" -}}
{{- $flowControl := regexFindAll "flowControl[^,]*" $allGates -1 | last | default "" | regexMatch "^flowControl(= *[1tT].*)?$" -}}

{{- $scope := dict "table" $table "declared" $declared "flowControl" $flowControl -}}
{{- include "epp-ha.checkReferences" (list $scope "" "" (omit $config "plugins")) -}}
{{- range $i, $plugin := $config.plugins -}}
  {{- include "epp-ha.checkReferences" (list $scope (print "." $plugin.type) (printf ".plugins[%d].parameters" $i) $plugin.parameters) -}}
{{- end -}}
{{- end -}}
{{- end }}

{{/* Walks (list scope place path value). The place is the path without its indexes, as in the table's references. */}}
{{- define "epp-ha.checkReferences" -}}
{{- $scope := index . 0 }}{{ $place := index . 1 }}{{ $path := index . 2 }}{{ $value := index . 3 -}}
{{- $role := get $scope.table.references (trimPrefix "." $place) -}}
{{- if kindIs "map" $value -}}
  {{- range $key, $child := $value }}{{ include "epp-ha.checkReferences" (list $scope (print $place "." $key) (print $path "." $key) $child) }}{{ end -}}
{{- else if kindIs "slice" $value -}}
  {{- range $i, $child := $value }}{{ include "epp-ha.checkReferences" (list $scope $place (printf "%s[%d]" $path $i) $child) }}{{ end -}}
{{- else if and $role $value (or $scope.flowControl (ne $role "policy")) -}}
  {{- $name := toString $value -}}
  {{- /* A parser need not be declared: the EPP takes the name for a type. */ -}}
  {{- $type := get $scope.declared $name | default (ternary $name "" (eq $role "parser")) -}}
  {{- if not (hasKey $scope.table.types $type) -}}
    {{- $near := ternary "" (include "epp-ha.suggest" (list $name (keys $scope.declared))) (hasKey $scope.table.types $name) -}}
    {{- fail (printf "pluginsConfig%s: no plugin is named %q, and the EPP would not start. Fix: %s" $path $name ($near | default "add it to pluginsConfig.plugins")) -}}
  {{- else if and (hasKey $scope.table.roles $role) (not (has $role (get $scope.table.types $type))) -}}
    {{- fail (printf "pluginsConfig%s: %s is not %s, and the EPP would not start. Fix: remove this reference; the plugin needs only its entry in pluginsConfig.plugins" $path $name (get $scope.table.roles $role)) -}}
  {{- end -}}
{{- end -}}
{{- end }}

{{/* "use NAME" for the nearest spelling in (list word names), if any is near: the one that shares most pairs of letters. */}}
{{- define "epp-ha.suggest" -}}
{{- $word := first . | lower | replace "_" "-" -}}
{{- $best := "" }}{{ $bestScore := 60 -}}
{{- range $name := last . | sortAlpha -}}
  {{- $shared := 0 -}}
  {{- range $i := until (len $word) -}}
    {{- if contains (substr $i (int (add $i 2)) $word) $name }}{{ $shared = add1 $shared }}{{ end -}}
  {{- end -}}
  {{- $percent := div (mul 100 $shared) (max (len $word) (len $name)) -}}
  {{- if gt $percent $bestScore }}{{ $best = $name }}{{ $bestScore = $percent }}{{ end -}}
{{- end -}}
{{- with $best }}use {{ . }}{{ end -}}
{{- end }}
