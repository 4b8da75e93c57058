apiVersion: apps/v1
kind: Deployment
metadata: {name: hook, namespace: ops}
spec:
  replicas: 3
  selector:
    matchLabels: {app: hook}
  template:
    metadata:
      labels: {app: hook}
    spec:
      serviceAccountName: hook
      containers:
      - {name: main, image: 'gcr.io/knative-releases/knative.dev/serving/cmd/webhook:v1.13.0'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: hook, namespace: ops}
rules:
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [get, create, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hook, namespace: ops}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: hook}
subjects:
- {kind: ServiceAccount, name: hook, namespace: ops}
---
# want error blocked-drain: wants 3 Ready, and 3 of 3
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: hook, namespace: ops}
spec:
  minAvailable: 80%
  selector:
    matchLabels: {app: hook}
