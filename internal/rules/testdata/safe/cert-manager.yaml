# The Lease and its Role in another namespace, with verbs split over rules.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cert-manager, namespace: cert-manager}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: cert-manager}}
    spec:
      serviceAccountName: cert-manager
      containers:
        - name: main
          image: quay.io/jetstack/cert-manager-controller:v1.18.0
          args: [--leader-election-namespace=kube-system]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: webhook, namespace: cert-manager}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: webhook}}
    spec:
      containers:
        - name: main
          image: quay.io/jetstack/cert-manager-webhook:v1.18.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: kube-system}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, update, patch], resourceNames: [cert-manager-controller]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: kube-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: cert-manager, namespace: cert-manager}]
