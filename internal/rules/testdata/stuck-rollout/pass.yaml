apiVersion: apps/v1
kind: Deployment
metadata: {name: all-but-one, namespace: all-but-one}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 2, maxSurge: 1}}
  template:
    metadata: {labels: {app: all-but-one}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: on-delete, namespace: on-delete}
spec:
  replicas: 3
  updateStrategy: {type: OnDelete}
  template:
    metadata: {labels: {app: on-delete}}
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
metadata: {name: flux, namespace: flux}
spec:
  replicas: 1
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: flux}}
    spec:
      containers:
        - name: main
          image: ghcr.io/fluxcd/source-controller:v1.6.0
          args: [--enable-leader-election]
          ports: [{name: http, containerPort: 9090}]
          readinessProbe: {httpGet: {path: /, port: http}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: flux-readyz, namespace: flux-readyz}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: flux-readyz}}
    spec:
      containers:
        - name: main
          image: ghcr.io/fluxcd/source-controller:v1.6.0
          args: [--enable-leader-election]
          readinessProbe: {httpGet: {path: /readyz, port: 9440}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: standbys-are-ready, namespace: standbys-are-ready}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: standbys-are-ready}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
          readinessProbe: {httpGet: {path: /readyz, port: 8081}}
