# want error lease-rbac: vpa-recommender-lease in namespace kube-system
apiVersion: apps/v1
kind: Deployment
metadata: {name: rec, namespace: ops}
spec:
  replicas: 2
  selector:
    matchLabels: {app: rec}
  template:
    metadata:
      labels: {app: rec}
    spec:
      serviceAccountName: rec
      containers:
      - name: main
        image: registry.k8s.io/autoscaling/vpa-recommender:1.6.0
        args: [--leader-elect=true]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: rec, namespace: ops}
rules:
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [get, create, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: rec, namespace: ops}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: rec}
subjects:
- {kind: ServiceAccount, name: rec, namespace: ops}
