# want warning rollout-gap: will lose routing
apiVersion: apps/v1
kind: Deployment
metadata: {name: recreate, namespace: recreate}
spec:
  replicas: 3
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: recreate}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
# want warning rollout-gap: will lose routing
apiVersion: apps/v1
kind: Deployment
metadata: {name: all-at-once, namespace: all-at-once}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 100%, maxSurge: 1}}
  template:
    metadata: {labels: {app: all-at-once}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
# want warning rollout-gap: will lose routing
apiVersion: apps/v1
kind: Deployment
metadata: {name: single, namespace: single}
spec:
  replicas: 1
  strategy: {rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}
  template:
    metadata: {labels: {app: single}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
---
# want warning rollout-gap: maxUnavailable: 0
apiVersion: apps/v1
kind: Deployment
metadata: {name: elector}
spec:
  replicas: 1
  strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
  template:
    metadata: {labels: {app: elector}}
    spec:
      shareProcessNamespace: true
      containers:
        - image: llm-d-router-endpoint-picker
          args: [--pool-name=elector]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
        - image: any/name
          args: [--leader-service=elector-leader]
          readinessProbe: {httpGet: {path: /readyz, port: 9004}}
