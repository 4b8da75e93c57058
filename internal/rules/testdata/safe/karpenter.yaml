# A rollingUpdate without a type, and a tag with a digest.
apiVersion: apps/v1
kind: Deployment
metadata: {name: karpenter, namespace: karpenter}
spec:
  replicas: 2
  strategy: {rollingUpdate: {maxUnavailable: 1}}
  template:
    metadata: {labels: {app: karpenter}}
    spec:
      containers:
        - name: main
          image: public.ecr.aws/karpenter/controller:1.6.0@sha256:abababababababababababababababababababababababababababababababab
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lock, namespace: karpenter}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, watch]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [patch, update], resourceNames: [karpenter-leader-election]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lock, namespace: karpenter}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "lock"}
subjects: [{kind: ServiceAccount, name: default, namespace: karpenter}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget, namespace: karpenter}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: karpenter}}}
