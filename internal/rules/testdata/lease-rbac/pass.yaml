apiVersion: apps/v1
kind: Deployment
metadata: {name: exact, namespace: exact}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: exact}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: exact}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, update], resourceNames: [893110f7.kyma-project.io]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: exact}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: exact}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: made-already, namespace: made-already}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: made-already}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: 893110f7.kyma-project.io, namespace: made-already}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: made-already}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: made-already}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: made-already}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: group, namespace: group}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: group}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: group}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: group}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: Group, name: "system:serviceaccounts:group"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: admin, namespace: admin}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: admin}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: cluster-admin, namespace: admin}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "cluster-admin"}
subjects: [{kind: ServiceAccount, name: default, namespace: admin}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: aggregated, namespace: aggregated}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: aggregated}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: sum, namespace: aggregated}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "sum"}
subjects: [{kind: ServiceAccount, name: default, namespace: aggregated}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: sum}
aggregationRule: {clusterRoleSelectors: [{matchLabels: {part: sum}}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: part, labels: {part: sum}}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: own-identity, namespace: own-identity}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: own-identity}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
          args: [--kubeconfig=/etc/remote]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: compiled-in-namespace, namespace: compiled-in-namespace}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: compiled-in-namespace}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--leader-elect]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: kube-system}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: kube-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: compiled-in-namespace}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: elector}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: elector}}
    spec:
      shareProcessNamespace: true
      serviceAccountName: elector
      containers:
        - image: llm-d-router-endpoint-picker
          args: [--pool-name=elector]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
        - image: any/name
          args: [--leader-service=elector-leader]
          readinessProbe: {httpGet: {path: /readyz, port: 9004}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: elector}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [elector-leader], verbs: [get, list, watch, create, update]}
  - {apiGroups: [discovery.k8s.io], resources: [endpointslices], resourceNames: [elector-leader], verbs: [list, watch, create, patch]}
  - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: elector}
roleRef: {kind: Role, name: elector}
subjects: [{kind: ServiceAccount, name: elector}]
---
# The Role knows the name that is compiled into the program.
apiVersion: apps/v1
kind: Deployment
metadata: {name: compiled-in, namespace: compiled-in}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: compiled-in}}
    spec:
      containers:
        - image: example.com/widget:1
          args: [-enable-leader-election]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: compiled-in, namespace: compiled-in}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, update], resourceNames: [a.example.com]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: compiled-in, namespace: compiled-in}
roleRef: {kind: Role, name: compiled-in}
subjects: [{kind: ServiceAccount, name: default}]
