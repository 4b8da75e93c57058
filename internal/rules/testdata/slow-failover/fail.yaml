# want warning slow-failover: every 10s
apiVersion: apps/v1
kind: Deployment
metadata: {name: default-period, namespace: default-period}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: default-period}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}}
---
# want warning slow-failover: sleeps in preStop
apiVersion: apps/v1
kind: Deployment
metadata: {name: sleep, namespace: sleep}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: sleep}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
          lifecycle: {preStop: {sleep: {seconds: 5}}}
---
# want warning slow-failover: sleeps in preStop
apiVersion: apps/v1
kind: Deployment
metadata: {name: shell-sleep, namespace: shell-sleep}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: shell-sleep}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
          lifecycle: {preStop: {exec: {command: [sh, -c, sleep 5]}}}
---
# want warning slow-failover: 1m1s
apiVersion: apps/v1
kind: Deployment
metadata: {name: long, namespace: long}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: long}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --ha-lease-duration=61s]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
# want warning slow-failover: for life
apiVersion: apps/v1
kind: Deployment
metadata: {name: life-lock, namespace: life-lock}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: life-lock}}
    spec:
      containers:
        - name: main
          image: quay.io/submariner/submariner-operator:0.18.0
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
# want warning slow-failover: checks every 5s
apiVersion: networking.gke.io/v1
kind: HealthCheckPolicy
metadata: {name: check, namespace: service}
spec: {targetRef: {kind: Service, name: epp}, default: {}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pool, namespace: pool}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: pool}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --pool-namespace=pool]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
# want warning slow-failover: checks every 3s
apiVersion: networking.gke.io/v1
kind: HealthCheckPolicy
metadata: {name: check, namespace: pool}
spec: {targetRef: {kind: InferencePool, name: p}, default: {checkIntervalSec: 3}}
