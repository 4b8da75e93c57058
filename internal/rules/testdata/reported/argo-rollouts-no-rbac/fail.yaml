# want error lease-rbac: argo-rollouts-controller-lock in namespace ops
apiVersion: apps/v1
kind: Deployment
metadata: {name: ro, namespace: ops}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ro}
  template:
    metadata:
      labels: {app: ro}
    spec:
      serviceAccountName: ro
      containers:
      - name: main
        image: quay.io/argoproj/argo-rollouts:v1.1.0
        command: [/bin/rollouts-controller]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: ro}
rules:
- apiGroups: ['']
  resources: [pods]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: ro}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: ro}
subjects:
- {kind: ServiceAccount, name: ro, namespace: ops}
