# want warning fragile-lease: is 9s
apiVersion: apps/v1
kind: Deployment
metadata: {name: short, namespace: short}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: short}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --ha-renew-deadline=9s]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
# want warning fragile-lease: works on for 12s
apiVersion: apps/v1
kind: Deployment
metadata: {name: tight, namespace: tight}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: tight}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --ha-lease-duration=11s]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
