# Subjects and objects without a namespace, and replicas without a flag.
apiVersion: apps/v1
kind: Deployment
metadata: {name: submariner-operator, annotations: {leaselint/ignore: slow-failover}}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: submariner-operator}}
    spec:
      serviceAccountName: operator
      containers:
        - name: main
          image: quay.io/submariner/submariner-operator:0.18.0
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: submariner-gateway, namespace: submariner}
spec:
  template:
    metadata: {labels: {app: submariner-gateway}}
    spec:
      serviceAccountName: gateway
      containers:
        - name: main
          image: quay.io/submariner/submariner-gateway:0.18.0
          env: [{name: SUBMARINER_NAMESPACE, value: "submariner"}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock}
rules:
  - {apiGroups: [""], resources: [pods, configmaps], verbs: [get, create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: operator}, {kind: ServiceAccount, name: gateway}]
