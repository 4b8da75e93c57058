# want warning shared-lease: kube-system/kube-scheduler, which the cluster
apiVersion: apps/v1
kind: Deployment
metadata: {name: sched, namespace: ops}
spec:
  replicas: 3
  selector:
    matchLabels: {app: sched}
  template:
    metadata:
      labels: {app: sched}
    spec:
      serviceAccountName: sched
      containers:
      - name: main
        image: registry.k8s.io/scheduler-plugins/kube-scheduler:v0.29.7
        command: [/bin/kube-scheduler, --config=/etc/c/s.yaml]
        volumeMounts:
        - {name: c, mountPath: /etc/c}
      volumes:
      - name: c
        configMap: {name: sched}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: sched, namespace: ops}
data: {s.yaml: "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\nleaderElection:\n  leaderElect:\
    \ true\nprofiles:\n- schedulerName: second\n"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: sched}
rules:
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [get, update]
  resourceNames: [kube-scheduler]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: sched}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: sched}
subjects:
- {kind: ServiceAccount, name: sched, namespace: ops}
