# want error lease-rbac: may not get, create, update leases
apiVersion: apps/v1
kind: Deployment
metadata: {name: appset, namespace: ops}
spec:
  replicas: 2
  selector:
    matchLabels: {app: appset}
  template:
    metadata:
      labels: {app: appset}
    spec:
      serviceAccountName: appset
      containers:
      - name: main
        image: quay.io/argoproj/argocd:v2.8.0
        args: [/usr/local/bin/argocd-applicationset-controller]
        env:
        - name: ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_LEADER_ELECTION
          valueFrom:
            configMapKeyRef: {name: params, key: elect}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: params, namespace: ops}
data: {elect: 'true'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: appset, namespace: ops}
rules:
- apiGroups: ['']
  resources: [configmaps]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: appset, namespace: ops}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: appset}
subjects:
- {kind: ServiceAccount, name: appset, namespace: ops}
