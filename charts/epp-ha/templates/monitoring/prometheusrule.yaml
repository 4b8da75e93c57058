{{- if and .Values.monitoring.enabled .Values.monitoring.alerts (int .Values.replicas) -}}
{{- $name := include "epp-ha.fullname" . -}}
{{- $pods := printf "{namespace=%q,job=%q}" .Release.Namespace $name -}}
{{- $deployment := printf "{namespace=%q,deployment=%q}" .Release.Namespace $name -}}
{{- $status := print "leader_election_master_status" $pods -}}
{{- /* Every pod that is up and not a standby routes: a pod without election has no status at all. */ -}}
{{- $active := printf "up%s == 1 unless on (pod) %s == 0" $pods $status -}}
{{- $labels := dict "namespace" .Release.Namespace "pool" .Release.Name -}}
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
        {{- if include "epp-ha.elects" . }}
        - alert: EPPNoStandby
          expr: count({{ $status }} == 1 unless on (name) {{ $status }} == 0) > 0
          for: 5m
          labels: {{ $warning }}
          annotations:
            summary: The EPP's leader has no standby on its Lease.
            runbook: Look for Pending or crashing pods. A broken upgrade removes the old standbys; roll it back.
        {{- end }}
        - alert: EPPFlapping
          # A leader that loses its Lease exits, so restarts count failovers at any number of replicas.
          expr: sum(changes(process_start_time_seconds{{ $pods }}[30m])) >= 3
          labels: {{ $warning }}
          annotations:
            summary: EPP pods restarted three times or more in 30 minutes.
            runbook: If the logs say "leader election lost", use a longer failover profile. If OOMKilled, add memory.
        - alert: EPPRolloutStalled
          expr: max(kube_deployment_status_replicas{{ $deployment }}) > max(kube_deployment_status_replicas_updated{{ $deployment }})
          for: 15m
          labels: {{ $warning }}
          annotations:
            summary: An old EPP pod is still there because the new revision has no leader.
            runbook: Read the new pods' events and logs, then fix the values or roll back.
{{- end }}
