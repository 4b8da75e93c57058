apiVersion: apps/v1
kind: Deployment
metadata: {name: a-minute, namespace: a-minute}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: a-minute}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --ha-lease-duration=60s]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: long-by-default, namespace: long-by-default}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: long-by-default}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: service, namespace: service}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: service}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
apiVersion: v1
kind: Service
metadata: {name: epp, namespace: service}
spec: {selector: {app: service}, publishNotReadyAddresses: false, ports: [{port: 9002}]}
---
apiVersion: networking.gke.io/v1
kind: HealthCheckPolicy
metadata: {name: check, namespace: service}
spec: {targetRef: {kind: Service, name: epp}, default: {checkIntervalSec: 2}}
