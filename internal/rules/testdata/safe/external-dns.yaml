# No election, one replica and Recreate.
apiVersion: apps/v1
kind: Deployment
metadata: {name: dns}
spec:
  replicas: 1
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: dns}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/external-dns/external-dns:v0.18.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: dns}
rules:
  - {apiGroups: [""], resources: [services], verbs: [get]}
