# want error active-active: 2 replicas with leader election off
apiVersion: apps/v1
kind: Deployment
metadata: {name: epp, namespace: epp}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: epp}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--pool-name=p]
---
# want error active-active: own share of the cache
apiVersion: apps/v1
kind: Deployment
metadata: {name: scheduler-image, namespace: scheduler-image}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: scheduler-image}}
    spec:
      containers:
        - name: main
          image: mirror.example.com:5000/x/llm-d-inference-scheduler@sha256:00
---
# want error active-active: --ha-enable-leader-election=true
apiVersion: apps/v1
kind: Deployment
metadata: {name: extension-image, namespace: extension-image}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: extension-image}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/gateway-api-inference-extension/epp:v1.5.0
---
# want error active-active: own share of the cache
apiVersion: apps/v1
kind: Deployment
metadata: {name: renamed-image, namespace: renamed-image}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: renamed-image}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--pool-name, p, --pool-namespace, ml]
---
# want error active-active: election off
apiVersion: apps/v1
kind: Deployment
metadata: {name: last-repeat, namespace: last-repeat}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: last-repeat}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--ha-enable-leader-election, --ha-enable-leader-election=F]
---
# want error active-active: election off
apiVersion: apps/v1
kind: Deployment
metadata: {name: from-env, namespace: from-env}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: from-env}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--ha-enable-leader-election=$(HA)]
          env: [{name: HA, value: "false"}]
---
# want error active-active: up to 4 replicas (by HorizontalPodAutoscaler/hpa)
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
spec: {maxReplicas: 4, scaleTargetRef: {kind: Deployment, name: hpa}}
---
# want error active-active: up to 100 replicas
apiVersion: apps/v1
kind: Deployment
metadata: {name: keda, namespace: keda}
spec:
  replicas: 0
  template:
    metadata: {labels: {app: keda}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: s, namespace: keda}
spec: {scaleTargetRef: {name: keda}}
---
# want error active-active: a pod on every node
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: daemon, namespace: daemon}
spec:
  template:
    metadata: {labels: {app: daemon}}
    spec:
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
---
# want error active-active: sets dataLayer.discovery.endpoints
apiVersion: apps/v1
kind: Deployment
metadata: {name: bypass, namespace: bypass}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: bypass}}
    spec:
      volumes: [{name: config, configMap: {name: config}}]
      containers:
        - name: main
          image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
          args: [--ha-enable-leader-election, --config-file=/etc/app/epp.yaml]
          volumeMounts: [{name: config, mountPath: /etc/app}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: config, namespace: bypass}
data: {epp.yaml: "dataLayer: {discovery: {endpoints: {pluginRef: file}}}"}
---
# want error active-active: a Lease of their own
apiVersion: apps/v1
kind: Deployment
metadata: {name: lease-per-pod, namespace: lease-per-pod}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: lease-per-pod}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--leader-elect, --leader-election-id=$(POD)]
          env: [{name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]
---
# want error active-active: a Lease for each revision
apiVersion: apps/v1
kind: Deployment
metadata: {name: lease-per-revision, namespace: lease-per-revision}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: lease-per-revision}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--leader-elect, --leader-election-id=a-$(REV)]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
---
# want error active-active: --leader-elect=true
apiVersion: apps/v1
kind: Deployment
metadata: {name: old-kyma, namespace: old-kyma}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: old-kyma}}
    spec:
      containers:
        - name: main
          image: europe-docker.pkg.dev/kyma-project/prod/lifecycle-manager:1.5.0
---
# want error active-active: election off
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
---
# want error active-active: election off
apiVersion: apps/v1
kind: Deployment
metadata: {name: agones-flag-wins, namespace: agones-flag-wins}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: agones-flag-wins}}
    spec:
      containers:
        - name: main
          image: us-docker.pkg.dev/agones-images/release/agones-controller:1.50.0
          args: [--leader-election=false]
          env: [{name: LEADER_ELECTION, value: "true"}]
---
# want error active-active: set DISABLE_LEADER_ELECTION=false
apiVersion: apps/v1
kind: Deployment
metadata: {name: karpenter, namespace: karpenter}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: karpenter}}
    spec:
      containers:
        - name: main
          image: public.ecr.aws/karpenter/controller:1.6.0
          env: [{name: DISABLE_LEADER_ELECTION, value: "true"}]
---
# want error active-active: set LEADER_ELECT=true
apiVersion: apps/v1
kind: Deployment
metadata: {name: old-karpenter, namespace: old-karpenter}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: old-karpenter}}
    spec:
      containers:
        - name: main
          image: public.ecr.aws/karpenter/controller:0.37.0
          env: [{name: LEADER_ELECT, value: "false"}]
---
# want error active-active: election off
apiVersion: apps/v1
kind: Deployment
metadata: {name: underscores, namespace: underscores}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: underscores}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/autoscaling/cluster-autoscaler:v1.34.0
          args: [--leader_elect=false]
---
# want error active-active: election off
apiVersion: apps/v1
kind: Deployment
metadata: {name: config-file, namespace: config-file}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: config-file}}
    spec:
      volumes: [{name: config, configMap: {name: config}}]
      containers:
        - name: main
          image: quay.io/jetstack/cert-manager-controller:v1.18.0
          args: [--config=/etc/app/config.yaml]
          volumeMounts: [{name: config, mountPath: /etc/app}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: config, namespace: config-file}
data: {config.yaml: "leaderElectionConfig: {enabled: false}"}
---
# want error active-active: external-dns has no election
apiVersion: apps/v1
kind: Deployment
metadata: {name: no-election, namespace: no-election}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: no-election}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/external-dns/external-dns:v0.18.0
---
# want error active-active: race each other
apiVersion: apps/v1
kind: Deployment
metadata: {name: unknown, namespace: unknown}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: unknown}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          args: [--enable-leader-election=false]
---
# want error active-active: election off
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator-sdk, namespace: operator-sdk}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: operator-sdk}}
    spec:
      containers:
        - name: main
          image: quay.io/operator-framework/helm-operator:v1.41.0
---
# want warning active-active: shows no election switch
apiVersion: apps/v1
kind: Deployment
metadata: {name: manager, namespace: manager}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: manager}}
    spec:
      containers:
        - name: main
          image: example.com/widget:1
          command: [/manager]
---
# want warning active-active: does not show whether leaderElectionConfig.enabled
apiVersion: apps/v1
kind: Deployment
metadata: {name: hidden-config, namespace: hidden-config}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: hidden-config}}
    spec:
      containers:
        - name: main
          image: quay.io/jetstack/cert-manager-controller:v1.18.0
          args: [--config=/etc/app/config.yaml]
---
# want warning active-active: does not show whether LEADER_ELECTION
apiVersion: apps/v1
kind: Deployment
metadata: {name: hidden-env, namespace: hidden-env}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: hidden-env}}
    spec:
      containers:
        - name: main
          image: us-docker.pkg.dev/agones-images/release/agones-controller:1.50.0
          envFrom: [{secretRef: {name: s}}]
---
# want warning active-active: surges with leader election off
apiVersion: apps/v1
kind: Deployment
metadata: {name: surge, namespace: surge}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: surge}}
    spec:
      containers:
        - name: main
          image: ghcr.io/external-secrets/external-secrets:v0.19.0
---
# want warning active-active: shareProcessNamespace
apiVersion: apps/v1
kind: Deployment
metadata: {name: apart}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: apart}}
    spec:
      shareProcessNamespace: false
      containers:
        - image: llm-d-router-endpoint-picker
          args: [--pool-name=apart]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
        - image: any/name
          args: [--leader-service=apart-leader]
          readinessProbe: {httpGet: {path: /readyz, port: 9004}}
---
# want error active-active: set --enableLeaderElection=true
apiVersion: apps/v1
kind: Deployment
metadata: {name: camel-case, namespace: camel-case}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: camel-case}}
    spec:
      containers:
        - image: example.com/widget:1
          args: [--enableLeaderElection=false]
---
# want error active-active: set X_LEADER_ELECTION_ENABLED=true
apiVersion: apps/v1
kind: Deployment
metadata: {name: variable, namespace: variable}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: variable}}
    spec:
      containers:
        - image: example.com/widget:1
          env: [{name: X_LEADER_ELECTION_ENABLED, value: "false"}]
---
# want error active-active: set --disable-leader-election=false
apiVersion: apps/v1
kind: Deployment
metadata: {name: inverted, namespace: inverted}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: inverted}}
    spec:
      containers:
        - image: example.com/widget:1
          command: [/manager, --disable-leader-election]
---
# want error active-active: set leaderElection.leaderElect=true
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
data: {config.yaml: "leaderElection: {leaderElect: false}"}
---
# want warning active-active: if the program reads LEADER_ELECTION
apiVersion: apps/v1
kind: Deployment
metadata: {name: env-from, namespace: env-from}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: env-from}}
    spec:
      containers:
        - image: example.com/widget:1
          envFrom: [{configMapRef: {name: env-from}}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: env-from, namespace: env-from}
data: {LEADER_ELECTION: "false"}
---
# want warning active-active: turn its leader election on, or
apiVersion: apps/v1
kind: Deployment
metadata: {name: no-flag-guessed, namespace: no-flag-guessed}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: no-flag-guessed}}
    spec:
      containers:
        - image: example.com/widget:1
          command: [/manager]
---
# want warning active-active: unless the load balancer
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: preferred, namespace: preferred}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: preferred}}
    spec:
      containers:
        - image: llm-d-router-endpoint-picker
---
apiVersion: v1
kind: Service
metadata: {name: preferred, namespace: preferred}
spec: {selector: {statefulset.kubernetes.io/pod-name: preferred-0}, ports: [{port: 9002}]}
---
# want warning active-active: unless the load balancer
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: headless, namespace: headless}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: headless}}
    spec:
      containers:
        - image: llm-d-router-endpoint-picker
---
apiVersion: v1
kind: Service
metadata: {name: headless, namespace: headless}
spec: {clusterIP: None, selector: {app: headless}, ports: [{port: 9002}]}
---
# want error active-active: election off
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: balanced, namespace: balanced}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: balanced}}
    spec:
      containers:
        - image: llm-d-router-endpoint-picker
---
apiVersion: v1
kind: Service
metadata: {name: balanced, namespace: balanced}
spec: {selector: {app: balanced}, ports: [{port: 9002}]}
