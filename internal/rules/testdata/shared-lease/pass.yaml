apiVersion: apps/v1
kind: Deployment
metadata: {name: first, namespace: ingress}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: first}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/ingress-nginx/controller:v1.13.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: first, namespace: ingress}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: first}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/ingress-nginx/controller:v1.13.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: second, namespace: ingress}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: second}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/ingress-nginx/controller:v1.13.0
          args: [--election-id=second]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: elsewhere, namespace: elsewhere}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: elsewhere}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/ingress-nginx/controller:v1.13.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: main, namespace: flux}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: main}}
    spec:
      containers:
        - name: main
          image: ghcr.io/fluxcd/kustomize-controller:v1.6.0
          args: [--enable-leader-election]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shard, namespace: flux}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: shard}}
    spec:
      containers:
        - name: main
          image: ghcr.io/fluxcd/kustomize-controller:v1.6.0
          args: [--enable-leader-election, --watch-label-selector=shard=a]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unknown-a, namespace: apps}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: unknown-a}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--leader-elect]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unknown-b, namespace: apps}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: unknown-b}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--leader-elect]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane, namespace: control-plane}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: control-plane}}
    spec:
      containers:
        - image: registry.k8s.io/kube-scheduler:v1.34.3
          args: [--kubeconfig=/etc/kubernetes/scheduler.conf]
