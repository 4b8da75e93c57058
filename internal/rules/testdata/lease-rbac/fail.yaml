# want error lease-rbac: may not update leases.coordination.k8s.io/893110f7.kyma-project.io
apiVersion: apps/v1
kind: Deployment
metadata: {name: no-update, namespace: no-update}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: no-update}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: no-update}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: no-update}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: no-update}]
---
# want error lease-rbac: may not create
apiVersion: apps/v1
kind: Deployment
metadata: {name: named-create, namespace: named-create}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: named-create}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: named-create}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update], resourceNames: [893110f7.kyma-project.io]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: named-create}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: named-create}]
---
# want error lease-rbac: may not get, update
apiVersion: apps/v1
kind: Deployment
metadata: {name: other-name, namespace: other-name}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: other-name}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: other-name}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, update], resourceNames: [other]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: other-name}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: other-name}]
---
# want error lease-rbac: in namespace kube-system
apiVersion: apps/v1
kind: Deployment
metadata: {name: other-namespace, namespace: other-namespace}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: other-namespace}}
    spec:
      containers:
        - name: main
          image: quay.io/jetstack/cert-manager-controller:v1.18.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: other-namespace}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: other-namespace}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: other-namespace}]
---
# want error lease-rbac: no pod will ever lead
apiVersion: apps/v1
kind: Deployment
metadata: {name: stock-role, namespace: stock-role}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: stock-role}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--leader-elect]
          command: [/manager]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: stock-role}
rules:
  - {apiGroups: [""], resources: [configmaps], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: stock-role}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: stock-role}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: system-auth-delegator, namespace: stock-role}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "system:auth-delegator"}
subjects: [{kind: ServiceAccount, name: default, namespace: stock-role}]
---
# want error lease-rbac: may not create configmaps/submariner-operator-lock
# want warning slow-failover: for life
apiVersion: apps/v1
kind: Deployment
metadata: {name: life-lock, namespace: life-lock}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: life-lock}}
    spec:
      containers:
        - name: main
          image: quay.io/submariner/submariner-operator:0.18.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: life-lock}
rules:
  - {apiGroups: [""], resources: [configmaps, pods], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: life-lock}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: life-lock}]
---
# want warning lease-rbac: the input has no binding
apiVersion: apps/v1
kind: Deployment
metadata: {name: no-binding, namespace: no-binding}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: no-binding}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
# want warning lease-rbac: its Role lock is not all in the input
apiVersion: apps/v1
kind: Deployment
metadata: {name: role-elsewhere, namespace: role-elsewhere}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: role-elsewhere}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: role-elsewhere}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: role-elsewhere}]
---
# want warning lease-rbac: does not show which
apiVersion: apps/v1
kind: Deployment
metadata: {name: unknown-name, namespace: unknown-name}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: unknown-name}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--leader-elect, "--leader-election-id=${LEASE}"]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: unknown-name}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, update], resourceNames: [abc.example.com]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: unknown-name}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: unknown-name}]
---
# want warning lease-rbac: on configmaps
apiVersion: apps/v1
kind: Deployment
metadata: {name: old-lock, namespace: old-lock}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: old-lock}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--enable-leader-election]
          command: [/manager]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: old-lock}
rules:
  - {apiGroups: [""], resources: [configmaps], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: old-lock}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: old-lock}]
---
# want warning lease-rbac: create, patch on events
apiVersion: apps/v1
kind: Deployment
metadata: {name: no-events, namespace: no-events}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: no-events}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --pool-namespace=no-events]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: no-events}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: no-events}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: no-events}]
---
# want error lease-rbac: may not watch leases.coordination.k8s.io/elector-leader
# want error lease-rbac: may not patch endpointslices
# want error lease-rbac: may not list, watch pods in
apiVersion: apps/v1
kind: Deployment
metadata: {name: elector, namespace: ml}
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
metadata: {name: elector, namespace: ml}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [elector-leader], verbs: [get, list, create, update]}
  - {apiGroups: [discovery.k8s.io], resources: [endpointslices], resourceNames: [elector-leader], verbs: [list, watch, create]}
  - {apiGroups: [""], resources: [pods], resourceNames: [elector-leader], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: elector, namespace: ml}
roleRef: {kind: Role, name: elector}
subjects: [{kind: ServiceAccount, name: elector}]
---
# want error lease-rbac: a Role in its Lease's namespace
apiVersion: apps/v1
kind: Deployment
metadata: {name: lower-case, namespace: lower-case}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: lower-case}}
    spec:
      containers:
        - image: example.com/widget:1
          env: [{name: x_leaderelection, value: "true"}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lower-case, namespace: lower-case}
roleRef: {kind: ClusterRole, name: "view"}
subjects: [{kind: ServiceAccount, name: default}]
---
# want error lease-rbac: may not get, update leases.coordination.k8s.io/mine
apiVersion: apps/v1
kind: Deployment
metadata: {name: named-by-pattern, namespace: named-by-pattern}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: named-by-pattern}}
    spec:
      containers:
        - image: example.com/widget:1
          args: [-leader-election, --leader-election-lock-name=mine]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: named-by-pattern, namespace: named-by-pattern}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, update], resourceNames: [other]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: named-by-pattern, namespace: named-by-pattern}
roleRef: {kind: Role, name: named-by-pattern}
subjects: [{kind: ServiceAccount, name: default}]
---
# want error lease-rbac: in namespace far
apiVersion: apps/v1
kind: Deployment
metadata: {name: namespace-by-pattern, namespace: namespace-by-pattern}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: namespace-by-pattern}}
    spec:
      containers:
        - image: example.com/widget:1
          env: [{name: X_LEADER_ELECTION_ENABLED, value: "true"}, {name: X_LEADER_ELECTION_LEASE_NAMESPACE, value: far}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: namespace-by-pattern, namespace: namespace-by-pattern}
roleRef: {kind: ClusterRole, name: "edit"}
subjects: [{kind: ServiceAccount, name: default}]
---
# want error lease-rbac: may not get, update
apiVersion: apps/v1
kind: Deployment
metadata: {name: own-scheduler, namespace: own-scheduler}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: own-scheduler}}
    spec:
      containers:
        - image: kube-scheduler
          args: [--leader-elect-resource-name=mine, --leader-elect-resource-namespace=own-scheduler]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: own-scheduler, namespace: own-scheduler}
roleRef: {kind: ClusterRole, name: "system:kube-scheduler"}
subjects: [{kind: ServiceAccount, name: default}]
---
# want error lease-rbac: may not create, patch endpointslices
apiVersion: apps/v1
kind: Deployment
metadata: {name: elector-as-admin, namespace: elector-as-admin}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: elector-as-admin}}
    spec:
      containers:
        - image: example.com/widget:1
          args: [--leader-service=a]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: elector-as-admin, namespace: elector-as-admin}
roleRef: {kind: ClusterRole, name: "admin"}
subjects: [{kind: ServiceAccount, name: default}]
