# No account and no namespace at all, and readiness on the leader alone.
apiVersion: apps/v1
kind: Deployment
metadata: {name: source-controller}
spec:
  replicas: 1
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: source-controller}}
    spec:
      containers:
        - name: main
          image: fluxcd/source-controller:v1.6.0
          args: [--enable-leader-election, --storage-adv-addr=source.$(NS).svc]
          env: [{name: NS, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]
          ports: [{name: http, containerPort: 9090}]
          livenessProbe: {httpGet: {path: /healthz, port: 9440}}
          readinessProbe: {httpGet: {path: /, port: http}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: flux-system}]
