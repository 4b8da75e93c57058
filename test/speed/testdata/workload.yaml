---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: NAME
  namespace: ml
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: NAME
  namespace: ml
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: NAME
  namespace: ml
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: NAME
subjects:
  - kind: ServiceAccount
    name: NAME
    namespace: ml
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: NAME
  namespace: ml
spec:
  minAvailable: 0
  selector:
    matchLabels:
      app: NAME
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: NAME
  namespace: ml
spec:
  replicas: 3
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 99%
  selector:
    matchLabels:
      app: NAME
  template:
    metadata:
      labels:
        app: NAME
    spec:
      serviceAccountName: NAME
      containers:
        - name: epp
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args:
            - --pool-name=NAME
            - --pool-namespace=ml
            - --ha-enable-leader-election=true
            - --ha-lease-name=NAME-$(REVISION)
          env:
            - name: REVISION
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['pod-template-hash']
          readinessProbe:
            grpc:
              port: 9003
              service: readiness
            periodSeconds: 2
          livenessProbe:
            grpc:
              port: 9003
              service: liveness
