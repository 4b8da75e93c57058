{{- define "epp-ha.poolName" -}}
{{- .Values.inferencePool.name | default .Release.Name -}}
{{- end }}

{{/* "true" unless something else owns the pool. Values from --reuse-values may lack the key. */}}
{{- define "epp-ha.createsPool" -}}
{{- if dig "create" true .Values.inferencePool }}true{{ end -}}
{{- end }}

{{- define "epp-ha.pickerRef" -}}
endpointPickerRef:
  name: {{ include "epp-ha.serviceName" . | quote }}
  port:
    number: 9002
  failureMode: {{ quote .Values.inferencePool.failureMode }}
{{- end }}

{{- define "epp-ha.modelServerLabels" -}}
{{- .Values.modelServers.matchLabels | default (dict "app" (include "epp-ha.poolName" .)) | toYaml -}}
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
