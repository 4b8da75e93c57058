apiVersion: apps/v1
kind: Deployment
metadata: {name: one}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: one}}
    spec:
      shareProcessNamespace: true
      containers:
        - image: llm-d-router-endpoint-picker
          args: [--pool-name=one, --ha-enable-leader-election=false]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
        - image: any/name
          args: [--leader-service=one-leader]
          readinessProbe: {httpGet: {path: /readyz, port: 9004}}
