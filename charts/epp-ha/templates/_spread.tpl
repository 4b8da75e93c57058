{{/*
The pod's affinity and topologySpreadConstraints. Zones are spread by anti-affinity, because the scheduler
applies no spread constraint at all to a node that lacks the label of any one of them.
*/}}
{{- define "epp-ha.spread" -}}
{{- $affinity := deepCopy (.Values.affinity | default dict) -}}
{{- $constraints := .Values.topologySpreadConstraints -}}
{{- if and (ne (include "epp-ha.mode" .) "single") (not $constraints) -}}
  {{- $pods := dict "labelSelector" (dict "matchLabels" (include "epp-ha.selectorLabels" . | fromYaml)) -}}
  {{- $thisRevision := dict "matchLabelKeys" (list "pod-template-hash") -}}
  {{- $hosts := dict "topologyKey" "kubernetes.io/hostname" "maxSkew" 1 "whenUnsatisfiable" "ScheduleAnyway" -}}
  {{- $constraints = list (merge $hosts $pods $thisRevision) -}}

  {{- $zones := merge (dict "topologyKey" "topology.kubernetes.io/zone") $pods -}}
  {{- if semverCompare ">=1.31.0-0" .Capabilities.KubeVersion.Version }}{{ $zones = merge $zones $thisRevision }}{{ end -}}
  {{- $anti := $affinity.podAntiAffinity | default dict -}}
  {{- $preferred := $anti.preferredDuringSchedulingIgnoredDuringExecution | default list -}}
  {{- /* The least weight, so that the user's own preferences win. Alone, it counts in full. */ -}}
  {{- $_ := set $anti "preferredDuringSchedulingIgnoredDuringExecution" (append $preferred (dict "weight" 1 "podAffinityTerm" $zones)) -}}
  {{- $_ = set $affinity "podAntiAffinity" $anti -}}
{{- end -}}
{{- with $affinity }}
affinity:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- with $constraints }}
topologySpreadConstraints:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
