apiVersion: apps/v1
kind: Deployment
metadata: {name: pflag-skips-words, namespace: pflag-skips-words}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: pflag-skips-words}}
    spec:
      containers:
        - name: main
          image: ghcr.io/fluxcd/kustomize-controller:v1.6.0
          args: [--log-level=info, word, --enable-leader-election]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: go-takes-one-dash, namespace: go-takes-one-dash}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: go-takes-one-dash}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.5.0
          args: [-leader-elect]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: value-in-next-item, namespace: value-in-next-item}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: value-in-next-item}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.5.0
          args: [--metrics-bind-address, ":8080", --leader-elect]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: subcommand, namespace: subcommand}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: subcommand}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [run, --leader-elect]
          command: [/manager]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: older-epp, namespace: older-epp}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: older-epp}}
    spec:
      containers:
        - image: registry.k8s.io/gateway-api-inference-extension/epp:v1.2.1
          args: [-pool-name=p, -ha-enable-leader-election=false]
