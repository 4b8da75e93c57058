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
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: "epp-ha:ml:pool-epp:metrics"
subjects:
  - kind: ServiceAccount
    name: pool-epp-metrics
    namespace: "ml"
---
# Source: epp-ha/templates/monitoring/role.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: "pool-epp-metrics"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
rules:
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [pool-epp-metrics]
    verbs: [get, list, watch]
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
# Source: epp-ha/templates/monitoring/rolebinding.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: "pool-epp-metrics"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: pool-epp-metrics
# Google's collector reads the scraper's token itself.
subjects:
  - kind: ServiceAccount
    name: collector
    namespace: "gmp-system"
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
spec:
  selector:
    app.kubernetes.io/name: "epp"
    app.kubernetes.io/instance: "pool"
    app.kubernetes.io/component: endpoint-picker
  ports:
    - {name: grpc-ext-proc, port: 9002, appProtocol: kubernetes.io/h2c}
    - {name: http-metrics, port: 9090}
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
    spec:
      serviceAccountName: "pool-epp"
      automountServiceAccountToken: true
      terminationGracePeriodSeconds: 130
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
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
            - --ha-lease-duration=15s
            - --ha-renew-deadline=10s
            - --ha-retry-period=1s
            - --drain-timeout=30s
            - --tracing=false
            - "--enable-pprof=false"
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
                  path: /metrics
              - type: core-metrics-extractor
                parameters:
                  defaultEngine: vllm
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
          ports:
            - {name: grpc, containerPort: 9002}
            - {name: grpc-health, containerPort: 9003}
            - {name: metrics, containerPort: 9090}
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
---
# Source: epp-ha/templates/gke/gcpbackendpolicy.yaml
apiVersion: networking.gke.io/v1
kind: GCPBackendPolicy
metadata:
  name: "pool-epp-pool"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
spec:
  targetRef:
    group: inference.networking.k8s.io
    kind: InferencePool
    name: "pool"
  default:
    timeoutSec: 300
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
spec:
  parentRefs:
    - name: inference-gateway
  rules:
    - backendRefs:
        - group: inference.networking.k8s.io
          kind: InferencePool
          name: "pool"
---
# Source: epp-ha/templates/gke/healthcheckpolicy-epp.yaml
apiVersion: networking.gke.io/v1
kind: HealthCheckPolicy
metadata:
  name: "pool-epp"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
spec:
  targetRef:
    group: ""
    kind: Service
    name: "pool-epp"
  default:
    checkIntervalSec: 2
    timeoutSec: 2
    # A new leader gets traffic after its first good check.
    healthyThreshold: 1
    config:
      type: GRPC
      grpcHealthCheck:
        portSpecification: USE_FIXED_PORT
        port: 9003
        grpcServiceName: readiness
---
# Source: epp-ha/templates/gke/healthcheckpolicy-pool.yaml
apiVersion: networking.gke.io/v1
kind: HealthCheckPolicy
metadata:
  name: "pool-epp-pool"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
spec:
  targetRef:
    group: inference.networking.k8s.io
    kind: InferencePool
    name: "pool"
  default:
    checkIntervalSec: 2
    timeoutSec: 2
    config:
      type: HTTP
      httpHealthCheck:
        requestPath: "/health"
        portSpecification: USE_FIXED_PORT
        port: 8000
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
spec:
  selector:
    matchLabels:
      app: vllm
  targetPorts:
    - number: 8000
  endpointPickerRef:
    name: "pool-epp"
    port:
      number: 9002
    failureMode: "FailOpen"
---
# Source: epp-ha/templates/monitoring/podmonitoring.yaml
apiVersion: monitoring.googleapis.com/v1
kind: PodMonitoring
metadata:
  name: "pool-epp"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: "epp"
      app.kubernetes.io/instance: "pool"
      app.kubernetes.io/component: endpoint-picker
  endpoints:
    - port: metrics
      interval: "10s"
      authorization:
        type: Bearer
        credentials:
          secret: {name: pool-epp-metrics, key: token}
---
# Source: epp-ha/templates/monitoring/prometheusrule.yaml
apiVersion: monitoring.googleapis.com/v1
kind: Rules
metadata:
  name: "pool-epp"
  namespace: "ml"
  labels:
    app.kubernetes.io/component: endpoint-picker
    app.kubernetes.io/instance: pool
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: epp
spec:
  groups:
    - name: "pool-epp"
      interval: 30s
      rules:
        - alert: EPPNoLeader
          expr: absent(up{namespace="ml",job="pool-epp"} == 1 unless on (pod) leader_election_master_status{namespace="ml",job="pool-epp"} == 0)
          for: 1m
          labels: {"pool":"pool","severity":"critical"}
          annotations:
            summary: No EPP pod is routing for this pool.
            runbook: Read the pods' events and logs. If an upgrade has just run, roll it back.
        - alert: EPPTwoLeaders
          expr: count(up{namespace="ml",job="pool-epp"} == 1 unless on (pod) leader_election_master_status{namespace="ml",job="pool-epp"} == 0) > 1
          # An old pod may finish its streams until its grace period ends.
          for: 180s
          labels: {"pool":"pool","severity":"critical"}
          annotations:
            summary: Several EPP pods are routing, each with part of the cache and queue state.
            runbook: Resume a paused rollout. If the Deployment was scaled by hand, set replicas through Helm.
        - alert: EPPNoStandby
          expr: count(leader_election_master_status{namespace="ml",job="pool-epp"} == 1 unless on (name) leader_election_master_status{namespace="ml",job="pool-epp"} == 0) > 0
          for: 5m
          labels: {"pool":"pool","severity":"warning"}
          annotations:
            summary: The EPP's leader has no standby that could take over.
            runbook: Look for Pending or crashing pods. If an upgrade is broken, roll it back.
        - alert: EPPFlapping
          # An EPP that loses the lead restarts, so restarts count failovers in every mode.
          expr: sum(changes(process_start_time_seconds{namespace="ml",job="pool-epp"}[30m])) >= 3
          labels: {"pool":"pool","severity":"warning"}
          annotations:
            summary: EPP pods restarted three times or more in 30 minutes.
            runbook: If the logs say "leader election lost", use a longer failover profile. If OOMKilled, add memory.
        - alert: EPPRolloutStalled
          expr: count(max by (pod) (kube_pod_status_phase{namespace="ml",pod=~"pool-epp-[^aeiou-]+-?[^aeiou-]{5}",phase=~"Pending|Running"}) == 1) > max(kube_deployment_status_replicas_updated{namespace="ml",deployment="pool-epp"})
          for: 15m
          labels: {"pool":"pool","severity":"warning"}
          annotations:
            summary: An old EPP pod is still there because the new revision is not Ready.
            runbook: Read the new pods' events and logs, then fix the values or roll back.
