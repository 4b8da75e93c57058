{{- $mode := include "epp-ha.mode" . -}}
{{- $name := include "epp-ha.fullname" . -}}
{{- $failover := .Values.failover -}}
{{- $exclusive := eq .Values.rollout.mode "exclusive" -}}

{{- /* Waive the leaselint warning that comes with a chosen profile or mode, but not with a timing of the user's own. */ -}}
{{- $annotations := deepCopy (.Values.deploymentAnnotations | default dict) -}}
{{- $waived := list (get $annotations "leaselint/ignore") -}}
{{- if and (eq $mode "epp") (not (or $failover.leaseDuration $failover.renewDeadline $failover.retryPeriod)) -}}
  {{- $waived = append $waived (get (dict "fast" "fragile-lease" "tolerant" "slow-failover") $failover.profile) -}}
{{- end -}}
{{- if $exclusive }}{{ $waived = append $waived "rollout-gap" }}{{ end -}}
{{- with compact $waived }}{{ $_ := set $annotations "leaselint/ignore" (join "," .) }}{{ end -}}

apiVersion: apps/v1
kind: Deployment
{{ include "epp-ha.metadata" (list . (dict "annotations" $annotations)) }}
spec:
  replicas: {{ int .Values.replicas }}
  {{- if eq $mode "epp" }}
  # Off: standbys are never Available, so any deadline would pass.
  progressDeadlineSeconds: 2147483647
  {{- end }}
  strategy:
    type: RollingUpdate
    rollingUpdate:
      {{- if eq $mode "elector" }}
      maxSurge: {{ ternary 0 1 $exclusive }}
      maxUnavailable: {{ ternary 1 0 $exclusive }}
      {{- else if $exclusive }}
      maxSurge: 0
      maxUnavailable: 100%
      {{- else }}
      maxSurge: 1
      # Rounds down to all but one pod, the leader, at any count.
      maxUnavailable: 99%
      {{- end }}
  selector:
    matchLabels:
      {{- include "epp-ha.selectorLabels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "epp-ha.podLabels" . | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ include "epp-ha.serviceAccountName" . | quote }}
      automountServiceAccountToken: true
      terminationGracePeriodSeconds: {{ include "epp-ha.gracePeriod" . }}
      {{- if eq $mode "elector" }}
      # So that the elector can restart an EPP that has lost the lead.
      shareProcessNamespace: true
      {{- end }}
      {{- with .Values.podSecurityContext }}
      securityContext:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- with include "epp-ha.imagePullSecrets" . | fromYamlArray }}
      imagePullSecrets:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- range $key := list "priorityClassName" "nodeSelector" "tolerations" "initContainers" }}
      {{- with get $.Values $key }}
      {{- dict $key . | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      {{- with include "epp-ha.spread" . | trim }}
      {{- nindent 6 . }}
      {{- end }}
      containers:
        - name: epp
          image: {{ include "epp-ha.image" (list . .Values.image .Chart.AppVersion) | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy | default "IfNotPresent" | quote }}
          args:
            - {{ print "--pool-name=" (include "epp-ha.poolName" .) | quote }}
            - {{ print "--pool-namespace=" .Release.Namespace | quote }}
            {{- if eq $mode "epp" }}
            {{- $timings := include "epp-ha.timings" . | fromYaml }}
            - --ha-enable-leader-election=true
            {{- if $exclusive }}
            - --ha-lease-name={{ $name }}
            {{- else }}
            # A Lease per revision lets the new one elect a leader while the old one serves.
            - --ha-lease-name={{ $name }}-$(REVISION)
            {{- end }}
            - --ha-lease-duration={{ $timings.leaseDuration }}
            - --ha-renew-deadline={{ $timings.renewDeadline }}
            - --ha-retry-period={{ $timings.retryPeriod }}
            {{- end }}
            - --drain-timeout={{ $failover.drainTimeout }}
            - --tracing={{ not (not .Values.tracing.enabled) }}
            {{- if not .Values.tls.enabled }}
            - --secure-serving=false
            {{- else if .Values.tls.secretName }}
            - --cert-path=/etc/epp/tls
            - --enable-cert-reload=true
            {{- end }}
            {{- /* The kubelet expands $(NAME) in arguments, and turns $$ into $. */}}
            {{- $flags := deepCopy (.Values.flags | default dict) }}
            {{- if kindIs "invalid" (index $flags "enable-pprof") }}{{ $_ := set $flags "enable-pprof" false }}{{ end }}
            {{- range $flag, $value := $flags }}
            {{- if not (kindIs "invalid" $value) }}
            - {{ printf "--%s=%s" $flag (include "epp-ha.text" $value) | replace "$" "$$" | quote }}
            {{- end }}
            {{- end }}
            # In the pod template, so that each revision keeps its own config.
            {{- printf "--config-text=%s\n" (include "epp-ha.config" .) | replace "$" "$$" | list | toYaml | nindent 12 }}
          env:
            - name: REVISION
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['pod-template-hash']
            {{- if .Values.tracing.enabled }}
            - name: OTEL_TRACES_SAMPLER
              value: {{ quote .Values.tracing.sampling.sampler }}
            - name: OTEL_TRACES_SAMPLER_ARG
              value: {{ include "epp-ha.text" .Values.tracing.sampling.samplerArg | quote }}
            {{- end }}
            {{- with .Values.env }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
            {{- if .Values.tracing.enabled }}
            # Last, so that it can use the variables above, such as $(HOST_IP).
            - name: OTEL_EXPORTER_OTLP_ENDPOINT
              value: {{ quote .Values.tracing.otelExporterEndpoint }}
            {{- end }}
          ports:
            - {name: grpc, containerPort: 9002}
            - {name: grpc-health, containerPort: 9003}
            - {name: metrics, containerPort: 9090}
            {{- with .Values.extraContainerPorts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          # The EPP reports Ready before it has made its key and opened this port.
          startupProbe:
            tcpSocket: {port: 9002}
            periodSeconds: 1
            failureThreshold: 120
          readinessProbe:
            grpc: {port: 9003, service: readiness}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 3
          livenessProbe:
            grpc: {port: 9003, service: liveness}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 15
            # A hung EPP ignores SIGTERM, and would keep its connections for the pod's whole grace period.
            terminationGracePeriodSeconds: 5
          {{- range $key := list "envFrom" "resources" "securityContext" }}
          {{- with get $.Values $key }}
          {{- dict $key . | toYaml | nindent 10 }}
          {{- end }}
          {{- end }}
          {{- $mounts := .Values.volumeMounts | default list }}
          {{- $volumes := .Values.volumes | default list }}
          {{- with .Values.tls.secretName }}
          {{- $mounts = append $mounts (dict "name" "epp-tls" "mountPath" "/etc/epp/tls" "readOnly" true) }}
          {{- $volumes = append $volumes (dict "name" "epp-tls" "secret" (dict "secretName" .)) }}
          {{- end }}
          {{- with $mounts }}
          volumeMounts:
            {{- toYaml . | nindent 12 }}
          {{- end }}
        {{- if eq $mode "elector" }}
        - {{ include "epp-ha.elector" . | indent 10 | trim }}
        {{- end }}
        {{- with .Values.extraContainers }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      {{- with $volumes }}
      volumes:
        {{- toYaml . | nindent 8 }}
      {{- end }}
