# The old serviceAccount field, several containers, and a workload without a namespace.
apiVersion: apps/v1
kind: Deployment
metadata: {name: provisioner}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: provisioner}}
    spec:
      serviceAccount: csi
      containers:
        - name: main
          image: registry.k8s.io/sig-storage/csi-provisioner:v5.3.0
          args: [--leader-election]
        - name: driver
          image: example.com/driver:1
        - name: attacher
          image: example.com/csi-attacher:1
          args: [--leader-election]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: storage}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: storage}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: csi, namespace: storage}]
