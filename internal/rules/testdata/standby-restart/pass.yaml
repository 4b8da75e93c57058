apiVersion: apps/v1
kind: Deployment
metadata: {name: liveness, namespace: liveness}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: liveness}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
          livenessProbe: {grpc: {port: 9003, service: liveness}}
          startupProbe: {tcpSocket: {port: 9002}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: election-off, namespace: election-off}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: election-off}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          livenessProbe: {grpc: {port: 9003, service: inference-extension}}
---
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
          livenessProbe: {httpGet: {path: "/v1/sys/health?sealedcode=204&standbycode=204", port: 8200}}
