{{/* The elector's container. */}}
{{- define "epp-ha.elector" -}}
name: elector
image: {{ include "epp-ha.image" (list . .Values.elector.image .Chart.Version) | quote }}
imagePullPolicy: {{ .Values.elector.image.pullPolicy | default "IfNotPresent" | quote }}
args:
  - --leader-service={{ include "epp-ha.serviceName" . }}
  - {{ print "--service-ports=" (include "epp-ha.servicePorts" . | fromYamlArray | toJson) | replace "$" "$$" | quote }}
  - {{ print "--pod-selector=" (include "epp-ha.selector" (include "epp-ha.selectorLabels" .)) | quote }}
env:
  - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
  - {name: POD_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
ports:
  - {name: elector, containerPort: 9004}
readinessProbe:
  httpGet: {port: 9004, path: /readyz}
  periodSeconds: 2
  timeoutSeconds: 2
  failureThreshold: 3
livenessProbe:
  httpGet: {port: 9004, path: /healthz}
  periodSeconds: 2
  timeoutSeconds: 2
  failureThreshold: 15
  terminationGracePeriodSeconds: 5
{{- with .Values.elector.resources }}
resources:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- with .Values.securityContext }}
# The EPP's, because only the same user may signal it.
securityContext:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
