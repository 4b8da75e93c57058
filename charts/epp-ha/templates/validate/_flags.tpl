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
    {{- $knownEPP := include "epp-ha.knownEPP" $ -}}
    {{- if and $knownEPP (hasKey $table.allowed $flag) -}}
      {{- $kind := get $table.kinds (get $table.allowed $flag) -}}
      {{- if not (regexMatch $kind.pattern $text) -}}
        {{- fail (printf "flags.%s: the EPP would not start with %q. Fix: use %s" $flag $text $kind.want) -}}
      {{- end -}}
    {{- else if $knownEPP -}}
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
{{- else if and $certs .Values.monitoring.enabled (ne .Values.monitoring.provider "none") -}}
  {{- fail "flags.metrics-cert-dir: monitoring.enabled scrapes plain HTTP, and would get nothing. Fix: remove one of the two" -}}
{{- end -}}
{{- end }}
