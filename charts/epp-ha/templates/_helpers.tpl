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
