# Several replicas, mostly without a flag, and rights on one named Lease.
apiVersion: apps/v1
kind: Deployment
metadata: {name: aws, namespace: aws}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: aws}}
    spec:
      containers:
        - name: main
          image: public.ecr.aws/eks/aws-load-balancer-controller:v2.13.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: aws}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, update], resourceNames: [aws-load-balancer-controller-leader]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: aws}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: aws}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: autoscaler, namespace: autoscaler}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: autoscaler}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/autoscaling/cluster-autoscaler:v1.34.0
          command: [./cluster-autoscaler, --namespace=autoscaler, --leader-elect-resource-namespace=ignored]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: autoscaler}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, update], resourceNames: [cluster-autoscaler]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: autoscaler}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: autoscaler}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: nginx, namespace: nginx}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: nginx}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/ingress-nginx/controller:v1.13.0
          args: [/nginx-ingress-controller, --election-id=nginx-leader]
          env: [{name: POD_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: nginx}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, update], resourceNames: [nginx-leader]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: nginx}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: nginx}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: descheduler, namespace: kube-system}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: descheduler}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/descheduler/descheduler:v0.33.0
          args: [--leader-elect=true]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: kube-system}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, update], resourceNames: [descheduler]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: kube-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: kube-system}]
