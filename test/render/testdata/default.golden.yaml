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
  replicas: 1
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
      containers:
        - name: epp
          image: "ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0"
          imagePullPolicy: "IfNotPresent"
          args:
            - "--pool-name=pool"
            - "--pool-namespace=ml"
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
      app: pool
  targetPorts:
    - number: 8000
  endpointPickerRef:
    name: "pool-epp"
    port:
      number: 9002
    failureMode: "FailOpen"
