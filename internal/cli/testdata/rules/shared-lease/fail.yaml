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
# want warning shared-lease: ingress/ingress-controller-leader, as Deployment/first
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
