{{/* An image reference, from (list $ image defaultTag). global.imageRegistry takes the place of its registry. */}}
{{- define "epp-ha.image" -}}
{{- $image := index . 1 -}}
{{- $repository := $image.repository -}}
{{- with ((first .).Values.global).imageRegistry -}}
  {{- $host := regexFind "^([^/]*[.:][^/]*|localhost)/" $repository -}}
  {{- $repository = printf "%s/%s" (trimSuffix "/" .) (trimPrefix $host $repository) -}}
{{- end -}}
{{- $tag := $image.tag | default (last . | replace "+" "_") -}}
{{- $repository }}:{{ $tag }}
{{- if and $image.digest (not (contains "@" $tag)) }}@{{ $image.digest }}{{ end -}}
{{- end }}

{{/* The global secrets and the chart's own, as a YAML list. Charts write the global ones as names or as {name: ...}. */}}
{{- define "epp-ha.imagePullSecrets" -}}
{{- $secrets := list -}}
{{- range concat ((.Values.global).imagePullSecrets | default list) (.Values.imagePullSecrets | default list) -}}
  {{- $secrets = append $secrets (ternary . (dict "name" .) (kindIs "map" .)) -}}
{{- end -}}
{{- uniq $secrets | toYaml -}}
{{- end }}
