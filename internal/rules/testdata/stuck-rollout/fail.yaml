# want error stuck-rollout: must reach 2 of 3, but it is 0
apiVersion: apps/v1
kind: Deployment
metadata: {name: defaults, namespace: defaults}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: defaults}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
# want error stuck-rollout: must reach 4 of 5
apiVersion: apps/v1
kind: Deployment
metadata: {name: hpa, namespace: hpa}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 2, maxSurge: 1}}
  template:
    metadata: {labels: {app: hpa}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: hpa, namespace: hpa}
spec: {maxReplicas: 5, scaleTargetRef: {kind: Deployment, name: hpa}}
---
# want error stuck-rollout: a StatefulSet waits
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: stateful, namespace: stateful}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: stateful}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
# want error stuck-rollout: never passes
apiVersion: apps/v1
kind: Deployment
metadata: {name: never-ready, namespace: never-ready}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: never-ready}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: inference-extension}, periodSeconds: 2}
---
# want error stuck-rollout: must reach 1 of 1
apiVersion: apps/v1
kind: Deployment
metadata: {name: flux, namespace: flux}
spec:
  replicas: 1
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
# want error stuck-rollout: "100%"
# want warning slow-failover: for life
apiVersion: apps/v1
kind: Deployment
metadata: {name: life-lock, namespace: life-lock}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: life-lock}}
    spec:
      containers:
        - name: main
          image: quay.io/submariner/submariner-operator:0.18.0
          readinessProbe: {httpGet: {path: /readyz, port: 8081}}
---
# want warning stuck-rollout: unless the Lease
apiVersion: apps/v1
kind: Deployment
metadata: {name: hidden-name, namespace: hidden-name}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: hidden-name}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --ha-lease-name=$(NAME)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
          envFrom: [{secretRef: {name: s}}]
---
# want error stuck-rollout: must reach 1 of 1
apiVersion: apps/v1
kind: Deployment
metadata: {name: barman, namespace: barman}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: barman}}
    spec:
      containers:
        - image: plugin-barman-cloud
          args: [operator, --leader-elect, "--server-address=:9090"]
          readinessProbe: {tcpSocket: {port: 9090}}
---
# want error stuck-rollout: must reach 1 of 1
apiVersion: apps/v1
kind: Deployment
metadata: {name: source, namespace: source}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: source}}
    spec:
      containers:
        - image: fluxcd/source-controller:v1.7.0
          args: [--enable-leader-election]
          env: [{name: STORAGE_ADDRESS, value: ":8000"}]
          readinessProbe: {httpGet: {path: /, port: 8000}}
---
# want warning stuck-rollout: if its pods share a lock
apiVersion: apps/v1
kind: Deployment
metadata: {name: one-vault, namespace: one-vault}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: one-vault}}
    spec:
      containers:
        - image: hashicorp/vault
          args: [server]
          readinessProbe: {httpGet: {path: /v1/sys/health, port: 8200}}
