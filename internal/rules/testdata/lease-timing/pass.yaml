apiVersion: apps/v1
kind: Deployment
metadata: {name: just-enough, namespace: just-enough}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: just-enough}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --ha-lease-duration=23s, --ha-renew-deadline=12001ms, --ha-retry-period=10s]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: seconds, namespace: seconds}
spec:
  template:
    metadata: {labels: {app: seconds}}
    spec:
      containers:
        - name: main
          image: quay.io/submariner/submariner-gateway:0.18.0
          env: [{name: LEADERSHIP_LEASEDURATION, value: "20"}, {name: LEADERSHIP_RENEWDEADLINE, value: "0"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: empty-is-default, namespace: empty-is-default}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: empty-is-default}}
    spec:
      containers:
        - name: main
          image: ghcr.io/kedacore/keda:2.17.0
          args: [--leader-elect]
          env: [{name: KEDA_OPERATOR_LEADER_ELECTION_LEASE_DURATION, value: ""}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: derived, namespace: derived}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: derived}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/ingress-nginx/controller:v1.13.0
          args: [--election-ttl=20s]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: derived-default, namespace: derived-default}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: derived-default}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/ingress-nginx/controller:v1.13.0
          args: [--election-ttl=-1s]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: from-secret, namespace: from-secret}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: from-secret}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
          args: [--leader-election-lease-duration=$(LEASE)]
          env: [{name: LEASE, valueFrom: {secretKeyRef: {name: s, key: k}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: substituted-later, namespace: substituted-later}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: substituted-later}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
          args: ["--leader-election-lease-duration=${LEASE}"]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: bare-number, namespace: bare-number}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: bare-number}}
    spec:
      containers:
        - image: example.com/widget:1
          args: [--leader-elect, --leader-elect-lease-duration=15000]
