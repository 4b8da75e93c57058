# Wildcards, and the namespace through a fieldRef.
apiVersion: apps/v1
kind: Deployment
metadata: {name: keda, namespace: scaling}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: keda}}
    spec:
      containers:
        - name: main
          image: ghcr.io/kedacore/keda:2.17.0
          args: [--leader-elect]
          env: [{name: POD_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: metrics, namespace: scaling}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: metrics}}
    spec:
      containers:
        - name: main
          image: ghcr.io/kedacore/keda-metrics-apiserver:2.17.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: scaling}
rules:
  - {apiGroups: ["*"], resources: ["*"], verbs: ["*"]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: scaling}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: scaling}]
