# want error standby-restart: liveness probe passes only on the leader
apiVersion: apps/v1
kind: Deployment
metadata: {name: leader-only, namespace: leader-only}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: leader-only}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
          livenessProbe: {grpc: {port: 9003, service: readiness}}
---
# want error standby-restart: startup probe passes only on the leader
apiVersion: apps/v1
kind: Deployment
metadata: {name: empty-name, namespace: empty-name}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: empty-name}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
          startupProbe: {grpc: {port: 9003, service: ""}}
---
# want error standby-restart: never passes
apiVersion: apps/v1
kind: Deployment
metadata: {name: old-name, namespace: old-name}
spec:
  replicas: 1
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: old-name}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
          livenessProbe: {grpc: {port: 9003, service: inference-extension}}
---
# want error standby-restart: only on the leader
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: vault, namespace: vault}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: vault}}
    spec:
      containers:
        - image: hashicorp/vault:1.20.0
          args: [server]
          livenessProbe: {httpGet: {path: "/v1/sys/health?perfstandbyok=true", port: 8200}}
