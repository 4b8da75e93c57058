apiVersion: apps/v1
kind: Deployment
metadata: {name: ten-seconds, namespace: ten-seconds}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: ten-seconds}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --ha-lease-duration=12s]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: on-the-boundary, namespace: on-the-boundary}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: on-the-boundary}}
    spec:
      containers:
        - name: main
          image: ghcr.io/fluxcd/kustomize-controller:v1.6.0
          args: [--enable-leader-election]
