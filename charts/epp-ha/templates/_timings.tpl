{{/* The profile's timings, with the user's overrides. */}}
{{- define "epp-ha.timings" -}}
{{- $profiles := dict
  "standard" (dict "leaseDuration" "15s" "renewDeadline" "10s" "retryPeriod" "1s")
  "fast" (dict "leaseDuration" "5s" "renewDeadline" "4s" "retryPeriod" "500ms")
  "tolerant" (dict "leaseDuration" "180s" "renewDeadline" "120s" "retryPeriod" "3s") -}}
{{- range $key, $default := get $profiles .Values.failover.profile }}
{{ $key }}: {{ get $.Values.failover $key | toString | default $default | quote }}
{{- end }}
{{- end }}

{{/*
A valid duration in nanoseconds. Helm has no function for that, but dateModify uses Go's parser:
add the duration to a date, and measure how far the date moved.
*/}}
{{- define "epp-ha.nanoseconds" -}}
{{- $start := toDate "2006" "2000" -}}
{{- /* dateModify ignores a duration that overflows. Adding 1ns, and taking it off again, makes that -1 and not 0. */ -}}
{{- $end := dateModify (print . "1ns") $start -}}
{{- sub ($end.Sub $start).Nanoseconds 1 -}}
{{- end }}

{{/* Seconds from SIGTERM to SIGKILL: 130, or 10 more than the drain if that is longer. */}}
{{- define "epp-ha.gracePeriod" -}}
{{- $drainSeconds := divf (include "epp-ha.nanoseconds" .Values.failover.drainTimeout) 1e9 | ceil | int -}}
{{- max 130 (add $drainSeconds 10) -}}
{{- end }}
