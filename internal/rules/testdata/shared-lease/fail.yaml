apiVersion: apps/v1
kind: Deployment
metadata: {name: first, namespace: ingress}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: first}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/ingress-nginx/controller:v1.13.0
---
# want warning shared-lease: ingress/ingress-controller-leader, as Deployment/first
apiVersion: apps/v1
kind: Deployment
metadata: {name: second, namespace: ingress}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: second}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/ingress-nginx/controller:v1.13.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: first}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: first}}
    spec:
      shareProcessNamespace: true
      containers:
        - image: llm-d-router-endpoint-picker
          args: [--pool-name=first]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
        - image: any/name
          args: [--leader-service=first-leader]
          readinessProbe: {httpGet: {path: /readyz, port: 9004}}
---
# want warning shared-lease: /first-leader
apiVersion: apps/v1
kind: Deployment
metadata: {name: second}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: second}}
    spec:
      shareProcessNamespace: true
      containers:
        - image: llm-d-router-endpoint-picker
          args: [--pool-name=second]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
        - image: any/name
          args: [--leader-service=first-leader]
          readinessProbe: {httpGet: {path: /readyz, port: 9004}}
---
# want warning shared-lease: kube-system/kube-scheduler
apiVersion: apps/v1
kind: Deployment
metadata: {name: own-build, namespace: own-build}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: own-build}}
    spec:
      volumes: [{name: config, configMap: {name: own-build}}]
      containers:
        - image: example.com/widget:1
          command: [/manager, --config=/etc/app/config.yaml]
          volumeMounts: [{name: config, mountPath: /etc/app}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: own-build, namespace: own-build}
data: {config.yaml: "{kind: KubeSchedulerConfiguration}"}
