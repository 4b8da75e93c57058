apiVersion: apps/v1
kind: Deployment
metadata: {name: leader, namespace: leader}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: leader}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget, namespace: leader}
spec: {minAvailable: 0, selector: {matchLabels: {app: leader}}}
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
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget, namespace: standbys-are-ready}
spec: {minAvailable: 1, selector: {matchLabels: {app: standbys-are-ready}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shared, namespace: shared}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: shared}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shared}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget, namespace: shared}
spec: {minAvailable: 2, selector: {}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: other-pods, namespace: other-pods}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: other-pods}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget, namespace: other-pods}
spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: floor, namespace: floor}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: floor}}
    spec:
      containers:
        - image: example.com/widget:1
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: floor, namespace: floor}
spec: {minReplicas: 2, maxReplicas: 5, scaleTargetRef: {kind: Deployment, name: floor}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: floor, namespace: floor}
spec: {minAvailable: 1, selector: {matchLabels: {app: floor}}}
