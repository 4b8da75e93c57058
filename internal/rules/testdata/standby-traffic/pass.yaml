apiVersion: apps/v1
kind: Deployment
metadata: {name: empty-name, namespace: empty-name}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: empty-name}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003}, periodSeconds: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: moved-port, namespace: moved-port}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: moved-port}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --grpc-health-port=9100]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9100, service: readiness}, periodSeconds: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: health-probe, namespace: health-probe}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: health-probe}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {exec: {command: [/grpc_health_probe, "-addr=:9003", -service, readiness]}, periodSeconds: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: metrics-only, namespace: metrics-only}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: metrics-only}}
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
metadata: {name: epp, namespace: metrics-only}
spec: {selector: {app: metrics-only}, publishNotReadyAddresses: true, ports: [{port: 9090}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: no-standby, namespace: no-standby}
spec:
  replicas: 1
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: no-standby}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: steered}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: steered}}
    spec:
      shareProcessNamespace: true
      containers:
        - image: llm-d-router-endpoint-picker
          args: [--pool-name=steered]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
        - image: any/name
          args: [--leader-service=steered-leader]
          readinessProbe: {httpGet: {path: /readyz, port: 9004}}
---
apiVersion: inference.networking.k8s.io/v1
kind: InferencePool
metadata: {name: steered}
spec: {endpointPickerRef: {name: steered-leader}}
---
apiVersion: v1
kind: Service
metadata: {name: steered-leader}
spec: {ports: [{port: 9002}]}
---
# No pool names this one.
apiVersion: v1
kind: Service
metadata: {name: steered-all}
spec: {selector: {app: steered}, ports: [{port: 9002}]}
