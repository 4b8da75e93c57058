{{- define "epp-ha.validate.objects" -}}
{{- $v := .Values -}}
{{- include "epp-ha.refuseRepeats" (list "modelServers.targetPorts" (include "epp-ha.targetPorts" . | fromJsonArray)) -}}
{{- $objectives := list -}}
{{- range $v.inferenceObjectives }}{{ $objectives = append $objectives .name }}{{ end -}}
{{- include "epp-ha.refuseRepeats" (list "inferenceObjectives" $objectives) -}}
{{- if and $v.inferencePool.annotations (not (include "epp-ha.createsPool" .)) -}}
  {{- fail "inferencePool.annotations: these would be ignored, because inferencePool.create is false. Fix: set them where the pool is made" -}}
{{- end -}}
{{- if and $v.monitoring.labels (eq $v.monitoring.provider "none") -}}
  {{- fail "monitoring.labels: these would be ignored, because monitoring.provider none makes no monitor. Fix: remove them" -}}
{{- end -}}
{{- if and $v.tls.secretName (not $v.tls.enabled) -}}
  {{- fail (printf "tls.secretName: %s would be ignored, because tls.enabled is false. Fix: remove one of the two" $v.tls.secretName) -}}
{{- end -}}
{{- if not (or $v.serviceAccount.create $v.serviceAccount.name) -}}
  {{- fail "serviceAccount.name: this is empty while serviceAccount.create is false, so the pods would have no account. Fix: name yours" -}}
{{- end -}}
{{- if and (eq $v.provider.name "gke") $v.httpRoute.create (not (has $v.httpRoute.requestTimeout (list nil "" "300s"))) -}}
  {{- fail (printf "httpRoute.requestTimeout: %s would be ignored on GKE. Fix: use provider.gke.requestTimeoutSeconds" $v.httpRoute.requestTimeout) -}}
{{- end -}}
{{- end }}
