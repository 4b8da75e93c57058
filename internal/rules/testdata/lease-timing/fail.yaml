# want error lease-timing: 120s (the default)
apiVersion: apps/v1
kind: Deployment
metadata: {name: under-default-renew, namespace: under-default-renew}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: under-default-renew}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
          args: [--leader-election-lease-duration, 60s]
---
# want error lease-timing: will not start
apiVersion: apps/v1
kind: Deployment
metadata: {name: checked-when-off, namespace: checked-when-off}
spec:
  replicas: 1
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: checked-when-off}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.6.0
          args: [--leader-elect=false, --leader-election-lease-duration=60s]
---
# want error lease-timing: will not start
apiVersion: apps/v1
kind: Deployment
metadata: {name: equal, namespace: equal}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: equal}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --ha-lease-duration=10s]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
# want error lease-timing: stores it as 10s
apiVersion: apps/v1
kind: Deployment
metadata: {name: rounded, namespace: rounded}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: rounded}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --ha-lease-duration=10.9s, --ha-renew-deadline=10.5s]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
# want error lease-timing: 1.2 x
apiVersion: apps/v1
kind: Deployment
metadata: {name: jitter, namespace: jitter}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: jitter}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --ha-renew-deadline=12s, --ha-retry-period=10s]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
# want error lease-timing: not above zero
apiVersion: apps/v1
kind: Deployment
metadata: {name: zero, namespace: zero}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: zero}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --ha-retry-period=0s]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
# want error lease-timing: --ha-lease-duration=15 is not a duration
apiVersion: apps/v1
kind: Deployment
metadata: {name: no-unit, namespace: no-unit}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: no-unit}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --ha-lease-duration=15]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
# want error lease-timing: $(NOPE) is not a duration
apiVersion: apps/v1
kind: Deployment
metadata: {name: undefined, namespace: undefined}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: undefined}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV), --ha-lease-duration=$(NOPE)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
# want error lease-timing: LEADERSHIP_LEASEDURATION=15s is not a whole number
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: unit, namespace: unit}
spec:
  template:
    metadata: {labels: {app: unit}}
    spec:
      containers:
        - name: main
          image: quay.io/submariner/submariner-gateway:0.18.0
          env: [{name: LEADERSHIP_LEASEDURATION, value: "15s"}]
---
# want error lease-timing: not a whole number
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: empty, namespace: empty}
spec:
  template:
    metadata: {labels: {app: empty}}
    spec:
      containers:
        - name: main
          image: quay.io/submariner/submariner-gateway:0.18.0
          env: [{name: LEADERSHIP_RETRYPERIOD, value: ""}]
---
# want error lease-timing: not longer
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: octal, namespace: octal}
spec:
  template:
    metadata: {labels: {app: octal}}
    spec:
      containers:
        - name: main
          image: quay.io/submariner/submariner-gateway:0.18.0
          env: [{name: LEADERSHIP_LEASEDURATION, value: "012"}]
---
# want error lease-timing: not longer
apiVersion: apps/v1
kind: Deployment
metadata: {name: both-given, namespace: both-given}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: both-given}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--leader-elect, --leader-elect-lease-duration=10s, --leader-elect-renew-deadline=20s]
---
# want warning lease-timing: if its defaults
apiVersion: apps/v1
kind: Deployment
metadata: {name: assumed-default, namespace: assumed-default}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: assumed-default}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--leader-elect, --leader-elect-renew-deadline=20s]
---
# want warning lease-timing: if it reads Go durations
apiVersion: apps/v1
kind: Deployment
metadata: {name: assumed-unit, namespace: assumed-unit}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: assumed-unit}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--leader-elect, --leader-elect-lease-duration=PT20S]
---
# want warning lease-timing: if its defaults and units
apiVersion: apps/v1
kind: Deployment
metadata: {name: bare-numbers, namespace: bare-numbers}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: bare-numbers}}
    spec:
      containers:
        - image: example.com/widget:1
          args: [--leader-elect, --lease-duration=10, --renew-deadline=20]
---
# want error lease-timing: LEADER_ELECT_LEASE_DURATION=10s
apiVersion: apps/v1
kind: Deployment
metadata: {name: variables, namespace: variables}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: variables}}
    spec:
      containers:
        - image: example.com/widget:1
          env:
            - {name: ENABLE_LEADER_ELECTION, value: "true"}
            - {name: LEADER_ELECT_LEASE_DURATION, value: 10s}
            - {name: LEADER_ELECT_RENEW_DEADLINE, value: 20s}
---
# want error lease-timing: leaderElection.leaseDuration=10s
apiVersion: apps/v1
kind: Deployment
metadata: {name: manager-config, namespace: manager-config}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: manager-config}}
    spec:
      volumes: [{name: config, configMap: {name: manager-config}}]
      containers:
        - image: example.com/widget:1
          command: [/manager, --config=/etc/app/config.yaml]
          volumeMounts: [{name: config, mountPath: /etc/app}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: manager-config, namespace: manager-config}
data: {config.yaml: "leaderElection: {leaderElect: true, leaseDuration: 10s, renewDeadline: 20s}"}
