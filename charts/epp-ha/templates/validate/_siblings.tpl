{{/*
Helm lets two aliases of the chart render one object twice, and then loses one of them. Sibling charts
see the same .Release map, so each instance notes there what it makes.
*/}}
{{- define "epp-ha.validate.siblings" -}}
{{- $v := .Values -}}
{{- $pool := include "epp-ha.poolName" . -}}
{{- $nameKey := ternary "nameOverride" "fullnameOverride" (not $v.fullnameOverride) -}}
{{- $claims := list -}}
{{- if include "epp-ha.createsPool" . }}{{ $claims = append $claims (list "inferencePool.name" "InferencePool" $pool) }}{{ end -}}
{{- if $v.httpRoute.create }}{{ $claims = append $claims (list "inferencePool.name" "HTTPRoute" $pool) }}{{ end -}}
{{- $claims = concat $claims (list
  (list "nameOverride" "pod selector" (include "epp-ha.selector" (include "epp-ha.selectorLabels" .)))
  (list $nameKey "Deployment" (include "epp-ha.fullname" .))
  (list $nameKey "Service" (include "epp-ha.serviceName" .))) -}}
{{- if $v.serviceAccount.create -}}
  {{- $claims = append $claims (list "serviceAccount.name" "ServiceAccount" (include "epp-ha.serviceAccountName" .)) -}}
{{- end -}}
{{- range $v.inferenceObjectives }}{{ $claims = append $claims (list "inferenceObjectives" "InferenceObjective" .name) }}{{ end -}}

{{- $owners := .Release.eppHaObjects | default dict -}}
{{- $_ := set .Release "eppHaObjects" $owners -}}
{{- $self := dir .Template.BasePath -}}
{{- range $claims -}}
  {{- $object := rest . | join " " -}}
  {{- $owner := get $owners $object | default $self -}}
  {{- if ne $owner $self -}}
    {{- $keys := list "inferencePool.name" "nameOverride" (first .) | uniq | join ", " -}}
    {{- fail (printf "%s: %s and %s would share the %s, and one pool would be lost. Fix: give each of them its own %s" (first .) $owner $self $object $keys) -}}
  {{- end -}}
  {{- $_ = set $owners $object $self -}}
{{- end -}}
{{- end }}
