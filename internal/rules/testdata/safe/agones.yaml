# A User subject, stock roles, budgets without a namespace or a workload, and a shared account.
apiVersion: apps/v1
kind: Deployment
metadata: {name: agones-controller, namespace: agones-system}
spec:
  replicas: 2
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: agones-controller}}
    spec:
      serviceAccountName: agones-controller
      containers:
        - name: main
          image: us-docker.pkg.dev/agones-images/release/agones-controller:1.50.0
          env:
            - {name: LEADER_ELECTION, value: "true"}
            - {name: POD_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: agones-extensions, namespace: agones-system}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: agones-extensions}}
    spec:
      serviceAccountName: agones-controller
      containers:
        - name: main
          image: us-docker.pkg.dev/agones-images/release/agones-extensions:1.50.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: agones-controller}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, watch, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: agones-controller}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "agones-controller"}
subjects: [{kind: User, name: "system:serviceaccount:agones-system:agones-controller"}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: system-auth-delegator}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "system:auth-delegator"}
subjects: [{kind: ServiceAccount, name: agones-controller, namespace: agones-system}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: extension-apiserver-authentication-reader, namespace: kube-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "extension-apiserver-authentication-reader"}
subjects: [{kind: ServiceAccount, name: agones-controller, namespace: agones-system}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget}
spec: {minAvailable: 1, maxUnavailable: null, selector: {matchLabels: {app: agones-controller}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget, namespace: default}
spec: {maxUnavailable: 0%, selector: {matchLabels: {safe-to-evict: "false"}}}
