# want warning flag-syntax: means true
apiVersion: apps/v1
kind: Deployment
metadata: {name: two-items, namespace: two-items}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: two-items}}
    spec:
      containers:
        - name: main
          image: ghcr.io/fluxcd/kustomize-controller:v1.6.0
          args: [--enable-leader-election, "false"]
---
# want warning flag-syntax: --leader-election-lease-duration=1s and all after it are ignored
apiVersion: apps/v1
kind: Deployment
metadata: {name: lost, namespace: lost}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: lost}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
          args: [--leader-elect, "true", --leader-election-lease-duration=1s]
---
# want warning flag-syntax: ends at "--"
apiVersion: apps/v1
kind: Deployment
metadata: {name: double-dash, namespace: double-dash}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: double-dash}}
    spec:
      containers:
        - name: main
          image: ghcr.io/fluxcd/kustomize-controller:v1.6.0
          args: [--enable-leader-election, --, --leader-election-lease-duration=1s]
---
# want error active-active: election off
# want warning flag-syntax: one dash
apiVersion: apps/v1
kind: Deployment
metadata: {name: one-dash, namespace: one-dash}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: one-dash}}
    spec:
      containers:
        - name: main
          image: ghcr.io/fluxcd/kustomize-controller:v1.6.0
          args: [-enable-leader-election]
---
# want warning flag-syntax: write --leader-elect=false
apiVersion: apps/v1
kind: Deployment
metadata: {name: one-item, namespace: one-item}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: one-item}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
          args: [--leader-elect false]
---
# want warning flag-syntax: not a boolean
apiVersion: apps/v1
kind: Deployment
metadata: {name: not-boolean, namespace: not-boolean}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: not-boolean}}
    spec:
      containers:
        - name: main
          image: public.ecr.aws/karpenter/controller:1.6.0
          env: [{name: DISABLE_LEADER_ELECTION, value: "yes"}]
