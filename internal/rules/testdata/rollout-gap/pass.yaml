apiVersion: apps/v1
kind: Deployment
metadata: {name: overlap, namespace: overlap}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: overlap}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: single, namespace: single}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: single}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: not-an-epp, namespace: not-an-epp}
spec:
  replicas: 2
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: not-an-epp}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
