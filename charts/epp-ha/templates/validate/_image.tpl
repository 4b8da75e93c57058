{{/* "true" if the EPP is the version whose flags and config keys the chart knows. */}}
{{- define "epp-ha.knownEPP" -}}
{{- if has (.Values.image.tag | default "" | toString | splitList "@" | first) (list "" .Chart.AppVersion) }}true{{ end -}}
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
{{- range $key, $image := dict "image" .Values.image "elector.image" ((.Values.elector).image | default dict) -}}
  {{- $inTag := regexFind "sha256:.*" ($image.tag | default "" | toString) -}}
  {{- if and $inTag $image.digest (ne $inTag $image.digest) -}}
    {{- fail (printf "%s.digest: this would be ignored, because %s.tag holds another digest. Fix: empty one of the two" $key $key) -}}
  {{- end -}}
{{- end -}}
{{- end }}
