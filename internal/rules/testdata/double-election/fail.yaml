# want error double-election: remove --ha-enable-leader-election
# want error stuck-rollout: rollouts will hang
apiVersion: apps/v1
kind: Deployment
metadata: {name: both}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: both}}
    spec:
      shareProcessNamespace: true
      containers:
        - image: llm-d-router-endpoint-picker
          args: [--pool-name=both, --ha-enable-leader-election]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
        - image: any/name
          args: [--leader-service=both-leader]
          readinessProbe: {httpGet: {path: /readyz, port: 9004}}
