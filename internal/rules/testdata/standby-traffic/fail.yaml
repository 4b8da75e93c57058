# want error standby-traffic: no readiness probe
apiVersion: apps/v1
kind: Deployment
metadata: {name: none, namespace: none}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: none}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
---
# want error standby-traffic: passes on every pod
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
          readinessProbe: {grpc: {port: 9003, service: liveness}, periodSeconds: 2}
---
# want error standby-traffic: passes on every pod
apiVersion: apps/v1
kind: Deployment
metadata: {name: tcp, namespace: tcp}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: tcp}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {tcpSocket: {port: 9003}, periodSeconds: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: published, namespace: published}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: published}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
          ports: [{name: grpc, containerPort: 9002}]
---
# want error standby-traffic: not Ready
apiVersion: v1
kind: Service
metadata: {name: epp, namespace: published}
spec: {selector: {app: published}, publishNotReadyAddresses: true, ports: [{port: 443, targetPort: grpc}]}
---
# want warning standby-traffic: does not show
apiVersion: apps/v1
kind: Deployment
metadata: {name: script, namespace: script}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: script}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {exec: {command: [/check]}, periodSeconds: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: selected}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: selected}}
    spec:
      shareProcessNamespace: true
      containers:
        - image: llm-d-router-endpoint-picker
          args: [--pool-name=selected]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
        - image: any/name
          args: [--leader-service=selected-leader]
          readinessProbe: {httpGet: {path: /readyz, port: 9004}}
---
# want error standby-traffic: has a selector
apiVersion: v1
kind: Service
metadata: {name: selected-leader}
spec: {selector: {app: selected}, ports: [{port: 9002}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: bypassed}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: bypassed}}
    spec:
      shareProcessNamespace: true
      containers:
        - image: llm-d-router-endpoint-picker
          args: [--pool-name=bypassed]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
        - image: any/name
          args: [--leader-service=bypassed-leader]
          readinessProbe: {httpGet: {path: /readyz, port: 9004}}
---
apiVersion: inference.networking.k8s.io/v1
kind: InferencePool
metadata: {name: bypassed}
spec: {endpointPickerRef: {name: every-pod}}
---
# want error standby-traffic: a Service named bypassed-leader
apiVersion: v1
kind: Service
metadata: {name: every-pod}
spec: {selector: {app: bypassed}, ports: [{port: 9002}]}
