{{/*
Who holds the election: "elector" (the sidecar), "epp" (the EPP itself), or "single" (nobody).
Here and elsewhere, (.Values.section).key allows for --reuse-values from a chart that lacked the section.
*/}}
{{- define "epp-ha.mode" -}}
{{- if (.Values.elector).enabled }}elector{{ else if gt (int .Values.replicas) 1 }}epp{{ else }}single{{ end -}}
{{- end }}

{{/* A valid Service name, short enough that pod names keep their revision hash. */}}
{{- define "epp-ha.fullname" -}}
{{- $suffix := .Values.nameOverride | default "epp" -}}
{{- $name := printf "%s-%s" .Release.Name $suffix -}}
{{- if not (regexMatch "^[a-z][-a-z0-9]{0,45}$" $name) -}}
  {{- $base := regexReplaceAll "^([0-9])" (replace "." "-" .Release.Name) "r${1}" -}}
  {{- $base = regexReplaceAll "-+$" (trunc (int (sub 36 (len $suffix))) $base) "" -}}
  {{- $name = printf "%s-%s-%s" $base (sha256sum .Release.Name | trunc 8) $suffix -}}
{{- end -}}
{{- .Values.fullnameOverride | default $name -}}
{{- end }}

{{/*
With the elector this also names the Lease and the EndpointSlice. It is a Service of its own,
because one that loses its selector keeps its old endpoints.
*/}}
{{- define "epp-ha.serviceName" -}}
{{- include "epp-ha.fullname" . }}{{ if eq (include "epp-ha.mode" .) "elector" }}-leader{{ end -}}
{{- end }}

{{- define "epp-ha.servicePorts" -}}
- {name: grpc-ext-proc, port: 9002, appProtocol: kubernetes.io/h2c}
- {name: http-metrics, port: 9090}
{{- with .Values.extraServicePorts }}
{{ toYaml . }}
{{- end }}
{{- end }}

{{/* An image reference, from (list $ image defaultTag). */}}
{{- define "epp-ha.image" -}}
{{- $image := index . 1 -}}
{{- $tag := $image.tag | default (last . | replace "+" "_") -}}
{{- list (printf "%s:%s" $image.repository $tag) $image.digest | compact | join "@" -}}
{{- end }}

{{- define "epp-ha.serviceAccountName" -}}
{{- .Values.serviceAccount.name | default (include "epp-ha.fullname" .) -}}
{{- end }}

{{- define "epp-ha.selectorLabels" -}}
app.kubernetes.io/name: {{ .Values.nameOverride | default "epp" | quote }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
app.kubernetes.io/component: endpoint-picker
{{- end }}

{{/* No chart version here: a new chart that changes nothing else must not roll the pods. */}}
{{- define "epp-ha.podLabels" -}}
{{- merge (include "epp-ha.selectorLabels" . | fromYaml) (.Values.podLabels | default dict) (.Values.commonLabels | default dict) | toYaml -}}
{{- end }}

{{/*
An object's metadata, from (list $ options). The options, all optional: name, or a suffix for the
full name; labels; annotations; clusterWide, which moves the namespace into the name.
*/}}
{{- define "epp-ha.metadata" -}}
{{- $root := first . -}}
{{- $options := last . -}}
{{- $name := $options.name | default (print (include "epp-ha.fullname" $root) ($options.suffix | default "")) -}}
{{- $labels := include "epp-ha.selectorLabels" $root | fromYaml -}}
{{- $_ := set $labels "app.kubernetes.io/managed-by" $root.Release.Service -}}
{{- $_ = set $labels "helm.sh/chart" (printf "epp-ha-%s" $root.Chart.Version | replace "+" "_" | trunc 63 | trimAll "-_.") -}}
metadata:
  {{- if $options.clusterWide }}
  name: {{ printf "epp-ha:%s:%s" $root.Release.Namespace $name | quote }}
  {{- else }}
  name: {{ quote $name }}
  namespace: {{ quote $root.Release.Namespace }}
  {{- end }}
  labels:
    {{- merge $labels ($options.labels | default dict) ($root.Values.commonLabels | default dict) | toYaml | nindent 4 }}
  {{- with $options.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}

{{- define "epp-ha.modelServerLabels" -}}
{{- .Values.modelServers.matchLabels | default (dict "app" .Release.Name) | toYaml -}}
{{- end }}

{{/* The target ports as a JSON list of numbers, however they were written. */}}
{{- define "epp-ha.targetPorts" -}}
{{- $given := .Values.modelServers.targetPorts -}}
{{- $ports := list -}}
{{- range ternary $given (list $given) (kindIs "slice" $given) -}}
  {{- if kindIs "map" . }}{{ $ports = append $ports (int .number) }}{{ else }}{{ $ports = append $ports (int .) }}{{ end -}}
{{- end -}}
{{- toJson $ports -}}
{{- end }}

{{/* The profile's timings, with the user's overrides. */}}
{{- define "epp-ha.timings" -}}
{{- $profiles := dict "standard" (list "15s" "10s" "1s") "fast" (list "5s" "4s" "500ms") "tolerant" (list "180s" "120s" "3s") -}}
{{- $failover := .Values.failover -}}
{{- range $i, $key := list "leaseDuration" "renewDeadline" "retryPeriod" }}
{{- $given := index $failover $key }}
{{ $key }}: {{ ternary (index (get $profiles $failover.profile) $i) $given (has $given (list nil "")) | quote }}
{{- end }}
{{- end }}

{{/* A duration in nanoseconds by Go's own parser, or -1: dateModify ignores what it cannot parse. */}}
{{- define "epp-ha.nanoseconds" -}}
{{- $start := toDate "2006" "2000" -}}
{{- sub ((dateModify (print . "1ns") $start).Sub $start).Nanoseconds 1 -}}
{{- end }}

{{- define "epp-ha.gracePeriod" -}}
{{- $drain := include "epp-ha.nanoseconds" .Values.failover.drainTimeout -}}
{{- max 130 (add 10 (div (add $drain 999999999) 1000000000)) -}}
{{- end }}

{{/* A value as the text of a flag. JSON keeps a million from printing as 1e+06. */}}
{{- define "epp-ha.text" -}}
{{- if kindIs "slice" . -}}
  {{- range $i, $item := . }}{{ if $i }},{{ end }}{{ include "epp-ha.text" $item }}{{ end -}}
{{- else if kindIs "string" . }}{{ . }}
{{- else }}{{ toJson . }}
{{- end -}}
{{- end }}

{{/* Labels as a kubectl selector, from their YAML. */}}
{{- define "epp-ha.selector" -}}
{{- $pairs := list -}}
{{- range $key, $value := fromYaml . }}{{ $pairs = append $pairs (printf "%s=%s" $key $value) }}{{ end -}}
{{- join "," $pairs -}}
{{- end }}
