{{- if and .Values.monitoring.enabled .Values.monitoring.alerts (ne .Values.monitoring.provider "none") (int .Values.replicas) -}}
{{- $name := include "epp-ha.fullname" . -}}
{{- $pods := printf "{namespace=%q,job=%q}" .Release.Namespace $name -}}
{{- $deployment := printf "{namespace=%q,deployment=%q}" .Release.Namespace $name -}}
{{- $status := print "leader_election_master_status" $pods -}}
{{- /* Every pod that is up and not a standby routes: a pod without election has no status at all. */ -}}
{{- $active := printf "up%s == 1 unless on (pod) %s == 0" $pods $status -}}
{{- $alone := printf "count(%s == 1 unless on (name) %s == 0) > 0" $status $status -}}
{{- if eq (include "epp-ha.mode" .) "elector" -}}
  {{- $active = printf "epp_elector_leader%s == 1" $pods -}}
  {{- $alone = printf "sum(epp_elector_fit%s) == 1" $pods -}}
{{- end -}}
{{- /* GKE's kube-state-metrics has no count of a Deployment's pods, so count them by name. Generated suffixes have no vowels. */ -}}
{{- $phases := printf `kube_pod_status_phase{namespace=%q,pod=~"%s-[^aeiou-]+-?[^aeiou-]{5}",phase=~"Pending|Running"}` .Release.Namespace $name -}}
{{- $labels := dict "namespace" .Release.Namespace "pool" (include "epp-ha.poolName" .) -}}
{{- $critical := merge (dict "severity" "critical") $labels | toJson -}}
{{- $warning := merge (dict "severity" "warning") $labels | toJson -}}
{{- if eq .Values.monitoring.provider "gmp" -}}
apiVersion: monitoring.googleapis.com/v1
kind: Rules
{{- /* Google scopes rules to their namespace, and sets that label itself. */}}
{{- $critical = omit (fromJson $critical) "namespace" | toJson }}
{{- $warning = omit (fromJson $warning) "namespace" | toJson }}
{{- else -}}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
{{- end }}
{{ include "epp-ha.metadata" (list . (dict "labels" .Values.monitoring.labels)) }}
spec:
  groups:
    - name: {{ quote $name }}
      interval: 30s
      rules:
        - alert: EPPNoLeader
          expr: absent({{ $active }})
          for: 1m
          labels: {{ $critical }}
          annotations:
            summary: No EPP pod is routing for this pool.
            runbook: Read the pods' events and logs. If an upgrade has just run, roll it back.
        - alert: EPPTwoLeaders
          expr: count({{ $active }}) > 1
          # An old pod may finish its streams until its grace period ends.
          for: {{ add (include "epp-ha.gracePeriod" .) 50 }}s
          labels: {{ $critical }}
          annotations:
            summary: Several EPP pods are routing, each with part of the cache and queue state.
            runbook: Resume a paused rollout. If the Deployment was scaled by hand, set replicas through Helm.
        {{- if gt (int .Values.replicas) 1 }}
        - alert: EPPNoStandby
          expr: {{ $alone }}
          for: 5m
          labels: {{ $warning }}
          annotations:
            summary: The EPP's leader has no standby that could take over.
            runbook: Look for Pending or crashing pods. If an upgrade is broken, roll it back.
        {{- end }}
        - alert: EPPFlapping
          # An EPP that loses the lead restarts, so restarts count failovers in every mode.
          expr: sum(changes(process_start_time_seconds{{ $pods }}[30m])) >= 3
          labels: {{ $warning }}
          annotations:
            summary: EPP pods restarted three times or more in 30 minutes.
            {{- if eq (include "epp-ha.mode" .) "elector" }}
            runbook: The elector's log says why each leader was replaced. If OOMKilled, add memory.
            {{- else }}
            runbook: If the logs say "leader election lost", use a longer failover profile. If OOMKilled, add memory.
            {{- end }}
        - alert: EPPRolloutStalled
          expr: count(max by (pod) ({{ $phases }}) == 1) > max(kube_deployment_status_replicas_updated{{ $deployment }})
          for: 15m
          labels: {{ $warning }}
          annotations:
            summary: An old EPP pod is still there because the new revision is not Ready.
            runbook: Read the new pods' events and logs, then fix the values or roll back.
{{- end }}
