---
# Source: epp-ha/templates/networkpolicy.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: "pool-epp"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
spec:
  podSelector: {"matchLabels":{"app.kubernetes.io/component":"endpoint-picker","app.kubernetes.io/instance":"pool","app.kubernetes.io/name":"epp"}}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"gateways"}}}]
      ports: [{port: 9002}]
    # Metrics, GKE's health check and the extra ports, whose callers the chart cannot know.
    - ports: [{"port":9090},{"port":5557,"protocol":"TCP"},{"port":5557,"protocol":"TCP"}]
  egress:
    # The API server and DNS. A policy cannot name either, so these ports are open to any address.
    - ports: [{port: 443}, {port: 6443}, {port: 53}, {port: 53, protocol: UDP}]
    - to: [{podSelector: {"matchLabels":{"app":"sglang"}}}]
      ports: [{"port":8000},{"port":8001},{"port":8443}]
    # The trace collector.
    - ports: [{port: 4317}]
---
# Source: epp-ha/templates/networkpolicy.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: "pool-epp-pool"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
spec:
  podSelector: {"matchLabels":{"app":"sglang"}}
  policyTypes: [Ingress]
  ingress:
    - from: [{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"gateways"}}}]
      ports: [{"port":8000},{"port":8001}]
    - from: [{podSelector: {"matchLabels":{"app.kubernetes.io/component":"endpoint-picker","app.kubernetes.io/instance":"pool","app.kubernetes.io/name":"epp"}}}]
      ports: [{"port":8000},{"port":8001},{"port":8443}]
---
# Source: epp-ha/templates/monitoring/serviceaccount.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: "pool-epp-metrics"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
automountServiceAccountToken: false
---
# Source: epp-ha/templates/serviceaccount.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: "pool-epp"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
  annotations:
    example.com/owner: inference
---
# Source: epp-ha/templates/monitoring/secret.yaml
apiVersion: v1
kind: Secret
metadata:
  name: "pool-epp-metrics"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
  annotations:
    kubernetes.io/service-account.name: pool-epp-metrics
type: kubernetes.io/service-account-token
---
# Source: epp-ha/templates/monitoring/clusterrole.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: "epp-ha:ml:pool-epp:metrics"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
rules:
  - nonResourceURLs: [/metrics]
    verbs: [get]
---
# Source: epp-ha/templates/monitoring/clusterrolebinding-epp.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: "epp-ha:ml:pool-epp:auth"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
# The built-in role for checking a caller's token and rights, and nothing else.
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:auth-delegator
subjects:
  - kind: ServiceAccount
    name: "pool-epp"
    namespace: "ml"
---
# Source: epp-ha/templates/monitoring/clusterrolebinding-scraper.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: "epp-ha:ml:pool-epp:metrics"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: "epp-ha:ml:pool-epp:metrics"
subjects:
  - kind: ServiceAccount
    name: pool-epp-metrics
    namespace: "ml"
---
# Source: epp-ha/templates/role.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: "pool-epp"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch]
  - apiGroups: [inference.networking.k8s.io]
    resources: [inferencepools]
    verbs: [get, list, watch]
  - apiGroups: [llm-d.ai]
    resources: [inferenceobjectives, inferencemodelrewrites]
    verbs: [get, list, watch]
  # No resourceNames: they cannot grant create, and a revision's Lease has no name until it runs.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
---
# Source: epp-ha/templates/rolebinding.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: "pool-epp"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: "pool-epp"
subjects:
  - kind: ServiceAccount
    name: "pool-epp"
    namespace: "ml"
---
# Source: epp-ha/templates/service.yaml
apiVersion: v1
kind: Service
metadata:
  name: "pool-epp"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
  annotations:
    example.com/owner: inference
spec:
  selector:
    app.kubernetes.io/name: "epp"
    app.kubernetes.io/instance: "pool"
    app.kubernetes.io/component: endpoint-picker
  ports:
    - {name: grpc-ext-proc, port: 9002, appProtocol: kubernetes.io/h2c}
    - {name: http-metrics, port: 9090}
    - name: kv-events
      port: 5557
---
# Source: epp-ha/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: "pool-epp"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
  annotations:
    example.com/owner: inference
    leaselint/ignore: slow-failover
spec:
  replicas: 3
  # Off: standbys are never Available, so any deadline would pass.
  progressDeadlineSeconds: 2147483647
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 1
      # Rounds down to all but one pod, the leader, at any count.
      maxUnavailable: 99%
  selector:
    matchLabels:
      app.kubernetes.io/name: "epp"
      app.kubernetes.io/instance: "pool"
      app.kubernetes.io/component: endpoint-picker
  template:
    metadata:
      labels:
        app.kubernetes.io/component: endpoint-picker
        app.kubernetes.io/instance: pool
        app.kubernetes.io/name: epp
        team: inference
        tier: routing
      annotations:
        example.com/owner: inference
    spec:
      serviceAccountName: "pool-epp"
      automountServiceAccountToken: true
      terminationGracePeriodSeconds: 310
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      imagePullSecrets:
        - name: registry
      priorityClassName: inference-critical
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
      - key: dedicated
        operator: Exists
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/component: endpoint-picker
                  app.kubernetes.io/instance: pool
                  app.kubernetes.io/name: epp
              matchLabelKeys:
              - pod-template-hash
              topologyKey: topology.kubernetes.io/zone
            weight: 1
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: endpoint-picker
              app.kubernetes.io/instance: pool
              app.kubernetes.io/name: epp
          matchLabelKeys:
          - pod-template-hash
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      containers:
        - name: epp
          image: "ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0"
          imagePullPolicy: "IfNotPresent"
          args:
            - "--pool-name=pool"
            - "--pool-namespace=ml"
            - --ha-enable-leader-election=true
            # A Lease per revision lets the new one elect a leader while the old one serves.
            - --ha-lease-name=pool-epp-$(REVISION)
            - --ha-lease-duration=180s
            - --ha-renew-deadline=120s
            - --ha-retry-period=3s
            - --drain-timeout=5m
            - --tracing=true
            - --cert-path=/etc/epp/tls
            - --enable-cert-reload=true
            - "--enable-pprof=false"
            - "--feature-gates=flowControl=true"
            - "--v=3"
            # In the pod template, so that each revision keeps its own config.
            - |
              --config-text=apiVersion: llm-d.ai/v1
              kind: EndpointPickerConfig
              plugins:
              - type: kv-cache-utilization-scorer
              - type: prefix-cache-scorer
              - type: queue-scorer
              - type: metrics-data-source
                parameters:
                  insecureSkipVerify: true
                  path: /stats
                  port: 8443
                  scheme: https
              - type: core-metrics-extractor
                parameters:
                  defaultEngine: sglang
              schedulingProfiles:
              - name: default
                plugins:
                - pluginRef: kv-cache-utilization-scorer
                  weight: 2
                - pluginRef: prefix-cache-scorer
                  weight: 3
                - pluginRef: queue-scorer
                  weight: 2
          env:
            - name: REVISION
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['pod-template-hash']
            - name: OTEL_TRACES_SAMPLER
              value: "parentbased_traceidratio"
            - name: OTEL_TRACES_SAMPLER_ARG
              value: "0.1"
            - name: GOMEMLIMIT
              value: 3GiB
            # Last, so that it can use the variables above, such as $(HOST_IP).
            - name: OTEL_EXPORTER_OTLP_ENDPOINT
              value: "http://localhost:4317"
          ports:
            - {name: grpc, containerPort: 9002}
            - {name: grpc-health, containerPort: 9003}
            - {name: metrics, containerPort: 9090}
            - containerPort: 5557
              name: kv-events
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
          envFrom:
          - configMapRef:
              name: epp-env
              optional: true
          resources:
            limits:
              memory: 4Gi
            requests:
              cpu: 250m
              memory: 512Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
          volumeMounts:
            - mountPath: /tmp
              name: scratch
            - mountPath: /etc/epp/tls
              name: epp-tls
              readOnly: true
      volumes:
        - emptyDir: {}
          name: scratch
        - name: epp-tls
          secret:
            secretName: epp-tls
---
# Source: epp-ha/templates/istio/destinationrule.yaml
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: "pool-epp"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
spec:
  host: "pool-epp.ml.svc.cluster.local"
  trafficPolicy:
    connectionPool:
      http:
        http2MaxRequests: 10000
      tcp:
        connectTimeout: 1s
    outlierDetection:
      baseEjectionTime: 60s
      consecutive5xxErrors: 0
      consecutiveLocalOriginFailures: 3
      interval: 2s
      maxEjectionPercent: 50
      minHealthPercent: 1
      splitExternalLocalOriginErrors: true
    tls:
      insecureSkipVerify: true
      mode: SIMPLE
---
# Source: epp-ha/templates/httproute.yaml
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: "pool"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
  annotations:
    example.com/owner: inference
spec:
  parentRefs:
    - name: shared
      namespace: gateways
      sectionName: https
  hostnames:
    - llm.example.com
  rules:
    - backendRefs:
        - group: inference.networking.k8s.io
          kind: InferencePool
          name: "pool"
      matches:
        - headers:
          - name: x-model
            value: llama
          path:
            type: PathPrefix
            value: /v1
      filters:
        - requestHeaderModifier:
            set:
            - name: x-team
              value: inference
          type: RequestHeaderModifier
      timeouts:
        request: "300s"
---
# Source: epp-ha/templates/inferenceobjective.yaml
apiVersion: llm-d.ai/v1
kind: InferenceObjective
metadata:
  name: "interactive"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
spec:
  poolRefs:
    - name: "pool"
  priority: 1000000
---
# Source: epp-ha/templates/inferenceobjective.yaml
apiVersion: llm-d.ai/v1
kind: InferenceObjective
metadata:
  name: "batch"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
spec:
  poolRefs:
    - name: "pool"
  priority: -1
---
# Source: epp-ha/templates/inferenceobjective.yaml
apiVersion: llm-d.ai/v1
kind: InferenceObjective
metadata:
  name: "ordinary"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
spec:
  poolRefs:
    - name: "pool"
---
# Source: epp-ha/templates/inferencepool.yaml
apiVersion: inference.networking.k8s.io/v1
kind: InferencePool
metadata:
  name: "pool"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    team: inference
spec:
  selector:
    matchLabels:
      app: sglang
  targetPorts:
    - number: 8000
    - number: 8001
  endpointPickerRef:
    name: "pool-epp"
    port:
      number: 9002
    failureMode: "FailClose"
---
# Source: epp-ha/templates/monitoring/podmonitor.yaml
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: "pool-epp"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    release: prometheus
    team: inference
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: "epp"
      app.kubernetes.io/instance: "pool"
      app.kubernetes.io/component: endpoint-picker
  podMetricsEndpoints:
    - port: metrics
      interval: "10s"
      authorization:
        type: Bearer
        credentials: {name: pool-epp-metrics, key: token}
      # The job that Google's collector would give it, so that one set of rules serves both.
      relabelings:
        - {action: replace, targetLabel: job, replacement: "pool-epp"}
---
# Source: epp-ha/templates/monitoring/prometheusrule.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "pool-epp"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
    release: prometheus
    team: inference
spec:
  groups:
    - name: "pool-epp"
      interval: 30s
      rules:
        - alert: EPPNoLeader
          expr: absent(up{namespace="ml",job="pool-epp"} == 1 unless on (pod) leader_election_master_status{namespace="ml",job="pool-epp"} == 0)
          for: 1m
          labels: {"namespace":"ml","pool":"pool","severity":"critical"}
          annotations:
            summary: No EPP pod is routing for this pool.
            runbook: Read the pods' events and logs. If an upgrade has just run, roll it back.
        - alert: EPPTwoLeaders
          expr: count(up{namespace="ml",job="pool-epp"} == 1 unless on (pod) leader_election_master_status{namespace="ml",job="pool-epp"} == 0) > 1
          # An old pod may finish its streams until its grace period ends.
          for: 360s
          labels: {"namespace":"ml","pool":"pool","severity":"critical"}
          annotations:
            summary: Several EPP pods are routing, each with part of the cache and queue state.
            runbook: Resume a paused rollout. If the Deployment was scaled by hand, set replicas through Helm.
        - alert: EPPNoStandby
          expr: count(leader_election_master_status{namespace="ml",job="pool-epp"} == 1 unless on (name) leader_election_master_status{namespace="ml",job="pool-epp"} == 0) > 0
          for: 5m
          labels: {"namespace":"ml","pool":"pool","severity":"warning"}
          annotations:
            summary: The EPP's leader has no standby that could take over.
            runbook: Look for Pending or crashing pods. If an upgrade is broken, roll it back.
        - alert: EPPFlapping
          # An EPP that loses the lead restarts, so restarts count failovers in every mode.
          expr: sum(changes(process_start_time_seconds{namespace="ml",job="pool-epp"}[30m])) >= 3
          labels: {"namespace":"ml","pool":"pool","severity":"warning"}
          annotations:
            summary: EPP pods restarted three times or more in 30 minutes.
            runbook: If the logs say "leader election lost", use a longer failover profile. If OOMKilled, add memory.
        - alert: EPPRolloutStalled
          expr: count(max by (pod) (kube_pod_status_phase{namespace="ml",pod=~"pool-epp-[^aeiou-]+-?[^aeiou-]{5}",phase=~"Pending|Running"}) == 1) > max(kube_deployment_status_replicas_updated{namespace="ml",deployment="pool-epp"})
          for: 15m
          labels: {"namespace":"ml","pool":"pool","severity":"warning"}
          annotations:
            summary: An old EPP pod is still there because the new revision is not Ready.
            runbook: Read the new pods' events and logs, then fix the values or roll back.
