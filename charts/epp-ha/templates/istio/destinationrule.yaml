{{- if eq .Values.provider.name "istio" -}}
{{- $rule := .Values.provider.istio.destinationRule -}}
{{- $own := $rule.trafficPolicy | default dict -}}
{{- /*
Count connection failures only. At 50%, a dead endpoint can go once its successor is there, and a lone leader never does.
Unless minHealthPercent is above 0, Istio 1.31 counts the standbys towards that 50%, and could eject the only leader.
*/ -}}
{{- $policy := dict
  "connectionPool" (dict "tcp" (dict "connectTimeout" "1s"))
  "outlierDetection" (dict "splitExternalLocalOriginErrors" true "consecutiveLocalOriginFailures" 3 "consecutive5xxErrors" 0
    "interval" "2s" "baseEjectionTime" "60s" "maxEjectionPercent" 50 "minHealthPercent" 1) -}}
{{- if and .Values.tls.enabled (not (dig "tls" "mode" "" $own)) -}}
  {{- $_ := set $policy "tls" (dict "mode" "SIMPLE" "insecureSkipVerify" true) -}}
{{- end -}}
apiVersion: networking.istio.io/v1
kind: DestinationRule
{{ include "epp-ha.metadata" (list . dict) }}
spec:
  host: {{ $rule.host | default (printf "%s.%s.svc.%s" (include "epp-ha.serviceName" .) .Release.Namespace .Values.clusterDomain) | quote }}
  trafficPolicy:
    {{- mergeOverwrite $policy $own | toYaml | nindent 4 }}
{{- end }}
