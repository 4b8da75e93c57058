apiVersion: apps/v1
kind: Deployment
metadata: {name: ignored, namespace: ignored}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: ignored}}
    spec:
      containers:
        - image: acme/billing
          args: [--dry-run, --run-alone]
---
# want error active-active: --run-alone=false
apiVersion: apps/v1
kind: Deployment
metadata: {name: inverted, namespace: inverted}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: inverted}}
    spec:
      containers:
        - image: acme/billing
          args: [--run_alone]
---
# want error active-active: election off
apiVersion: apps/v1
kind: Deployment
metadata: {name: command, namespace: command}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: command}}
    spec:
      containers:
        - image: example.com/widget:1
          command: [/billing, "--config-text={ha: {alone: true}}"]
---
# want error active-active: ha.static
apiVersion: apps/v1
kind: Deployment
metadata: {name: bypass, namespace: bypass}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: bypass}}
    spec:
      containers:
        - image: example.com/widget:1
          args: [--ledger=a, "--config-text={ha: {static: [a]}}"]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: first, namespace: first}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: first}}
    spec:
      containers:
        - image: acme/billing
          args: [--ledger=b]
          livenessProbe: {httpGet: {path: "/ready?any=1", port: 8081}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shard, namespace: shard}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: shard}}
    spec:
      containers:
        - image: acme/billing
          args: [--ledger=b, --shard=2]
---
# want warning shared-lease: locks/locks-b
# want error standby-restart: only on the leader
apiVersion: apps/v1
kind: Deployment
metadata: {name: second, namespace: second}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: second}}
    spec:
      containers:
        - image: acme/billing
          args: [--ledger=b, --health=99]
          livenessProbe: {httpGet: {path: /ready, port: 99}}
---
# want warning fragile-lease: the renew deadline is 5s
# want warning flag-syntax: one dash
apiVersion: apps/v1
kind: Deployment
metadata: {name: derived, namespace: derived}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: derived}}
    spec:
      containers:
        - image: acme/billing
          args: [--lease=10s, -verbose]
---
# want error lease-timing: not a whole number
apiVersion: apps/v1
kind: Deployment
metadata: {name: seconds, namespace: seconds}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: seconds}}
    spec:
      containers:
        - image: acme/old-billing:1.0.0
          args: [--lease=30s]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: zero, namespace: zero}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: zero}}
    spec:
      containers:
        - image: acme/old-billing:1.0.0
          args: [--lease=0]
---
# want error standby-traffic: has no readiness probe
apiVersion: apps/v1
kind: Deployment
metadata: {name: router, namespace: router}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: router}}
    spec:
      containers:
        - image: router
---
# want warning slow-failover: for life
apiVersion: apps/v1
kind: Deployment
metadata: {name: keeper, namespace: keeper}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: keeper}}
    spec:
      containers:
        - image: acme/keeper
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: web}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - image: acme/web
---
# want warning lease-timing: if its defaults
apiVersion: apps/v1
kind: Deployment
metadata: {name: family, namespace: family}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: family}}
    spec:
      containers:
        - image: example.com/widget:1
          args: [--acme-ha, --renew=20s]
