apiVersion: apps/v1
kind: Deployment
metadata: {name: epp-surges, namespace: epp-surges}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: epp-surges}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: epp-lease-per-revision, namespace: epp-lease-per-revision}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 99%, maxSurge: 1}}
  template:
    metadata: {labels: {app: epp-lease-per-revision}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p, --ha-enable-leader-election, --ha-lease-name=p-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: scaled-to-zero, namespace: scaled-to-zero}
spec:
  replicas: 0
  template:
    metadata: {labels: {app: scaled-to-zero}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hpa, namespace: hpa}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: hpa}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: hpa, namespace: hpa}
spec: {maxReplicas: 1, scaleTargetRef: {kind: Deployment, name: hpa}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: recreate, namespace: recreate}
spec:
  replicas: 1
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: recreate}}
    spec:
      containers:
        - name: main
          image: ghcr.io/external-secrets/external-secrets:v0.19.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: webhook, namespace: webhook}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: webhook}}
    spec:
      containers:
        - name: main
          image: ghcr.io/external-secrets/external-secrets:v0.19.0
          args: [webhook]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kyma, namespace: kyma}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: kyma}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.5.1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kyma-latest, namespace: kyma-latest}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: kyma-latest}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:latest
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: agones, namespace: agones}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: agones}}
    spec:
      containers:
        - name: main
          image: us-docker.pkg.dev/agones-images/release/agones-controller:1.50.0
          env: [{name: LEADER_ELECTION, value: "true"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: flag-beats-config, namespace: flag-beats-config}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: flag-beats-config}}
    spec:
      containers:
        - name: main
          image: quay.io/jetstack/cert-manager-controller:v1.18.0
          args: [--config=/etc/app/config.yaml, --leader-elect=true, --leader-election-namespace=own]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: revisions-never-meet, namespace: revisions-never-meet}
spec:
  replicas: 2
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: revisions-never-meet}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--leader-elect, --leader-election-id=a-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: lease-per-node, namespace: lease-per-node}
spec:
  template:
    metadata: {labels: {app: lease-per-node}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--leader-elect, --leader-election-id=$(NODE)]
          env: [{name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: all-serve, namespace: all-serve}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: all-serve}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/ingress-nginx/controller:v1.13.0
          args: [/nginx-ingress-controller, --disable-leader-election=true]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: per-node, namespace: per-node}
spec:
  template:
    metadata: {labels: {app: per-node}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/sig-storage/csi-provisioner:v5.3.0
          args: [--node-deployment]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: one-manager, namespace: one-manager}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: one-manager}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          command: [/manager]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: not-a-controller, namespace: not-a-controller}
spec:
  replicas: 9
  template:
    metadata: {labels: {app: not-a-controller}}
    spec:
      containers:
        - name: main
          image: example.com/web/controller:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shell, namespace: shell}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: shell}}
    spec:
      containers:
        - name: main
          image: ghcr.io/fluxcd/kustomize-controller:v1.6.0
          args: ["exec kustomize-controller --enable-leader-election --log-level=$LEVEL"]
          command: [/bin/sh, -c]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: wrapper, namespace: wrapper}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: wrapper}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.5.0
          args: [--leader-elect]
          command: [/sbin/tini, --, /manager]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: agent}
spec:
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers:
        - name: main
          image: controller:latest
          args: [--node-name=$(NODE_NAME)]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: other-pool, namespace: other-pool}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: other-pool}}
    spec:
      containers:
        - image: acme/pgproxy
          args: [--pool-name=main]
---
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
data: {config.yaml: "leaderElection: {leaderElect: true}"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: separate-value, namespace: separate-value}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: separate-value}}
    spec:
      containers:
        - image: example.com/widget:1
          args: [--leaderElection, "true"]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: subcommand-after, namespace: subcommand-after}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: subcommand-after}}
    spec:
      containers:
        - image: example.com/widget:1
          args: [--enableLeaderElection, run]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: identity, namespace: identity}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: identity}}
    spec:
      containers:
        - image: example.com/widget:1
          env:
            - {name: LEADER_ELECTION, value: "true"}
            - {name: LEADER_ELECTION_ID, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: only-a-part, namespace: only-a-part}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: only-a-part}}
    spec:
      containers:
        - image: example.com/widget:1
          env: [{name: LEADER_ELECTION, value: "true"}, {name: AUDIT_LEADER_ELECTION, value: "false"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unset, namespace: unset}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: unset}}
    spec:
      containers:
        - image: example.com/widget:1
          env: [{name: LEADER_ELECTION, valueFrom: {configMapKeyRef: {name: unset, key: elect, optional: true}}}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: unset, namespace: unset}
data: {}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: node-agent, namespace: node-agent}
spec:
  template:
    metadata: {labels: {app: node-agent}}
    spec:
      containers:
        - image: example.com/widget:1
          env: [{name: DD_LEADER_ELECTION, value: "false"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: one-pod, namespace: one-pod}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: one-pod}}
    spec:
      containers:
        - image: example.com/widget:1
          env: [{name: LEADER_ELECTION, value: "false"}]
