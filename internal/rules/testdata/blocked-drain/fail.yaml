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
# want error blocked-drain: wants 1 Ready, and 1 of 3
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget, namespace: leader}
spec: {minAvailable: 1, selector: {matchLabels: {app: leader}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: single, namespace: single}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: single}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
# want error blocked-drain: wants 1 Ready, and 1 of 1
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget, namespace: single}
spec: {minAvailable: 50%, selector: {matchLabels: {app: single}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: none-may-go, namespace: none-may-go}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: none-may-go}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
# want error blocked-drain: maxUnavailable: 1
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget, namespace: none-may-go}
spec: {maxUnavailable: 0, selector: {}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: expression, namespace: expression}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: expression}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
# want error blocked-drain: 2 of 2
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget, namespace: expression}
spec: {minAvailable: 2, selector: {matchExpressions: [{key: app, operator: Exists}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: floor, namespace: floor}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: floor}}
    spec:
      containers:
        - image: example.com/widget:1
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: floor, namespace: floor}
spec: {minReplicas: 1, maxReplicas: 5, scaleTargetRef: {kind: Deployment, name: floor}}
---
# want error blocked-drain: 1 of 1 can be Ready at most: draining the node of Deployment/floor will never finish while its autoscaler is at its floor
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: floor, namespace: floor}
spec: {minAvailable: 80%, selector: {matchLabels: {app: floor}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: no-limit, namespace: no-limit}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: no-limit}}
    spec:
      containers:
        - image: example.com/widget:1
---
# want error blocked-drain: neither minAvailable nor maxUnavailable
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: no-limit, namespace: no-limit}
spec: {selector: {matchLabels: {app: no-limit}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: twice, namespace: twice}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: twice}}
    spec:
      containers:
        - image: example.com/widget:1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: twice, namespace: twice}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: twice}}}
---
# want error blocked-drain: as PodDisruptionBudget/twice does
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: again, namespace: twice}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: twice}}}
