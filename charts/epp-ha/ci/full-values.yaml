replicas: 3
modelServers:
  matchLabels: {app: sglang}
  targetPorts: [8000, {number: 8001}]
  type: sglang
  metrics: {path: /stats, scheme: https, port: 8443, insecureSkipVerify: true}
failover:
  profile: tolerant
  drainTimeout: 5m
inferencePool:
  failureMode: FailClose
flags:
  v: 3
  feature-gates: [flowControl=true]
tls:
  secretName: epp-tls
provider:
  name: istio
  istio:
    destinationRule:
      trafficPolicy:
        connectionPool:
          http: {http2MaxRequests: 10000}
httpRoute:
  create: true
  parentRefs: [{name: shared, namespace: gateways, sectionName: https}]
  annotations: {example.com/owner: inference}
  filters:
    - type: RequestHeaderModifier
      requestHeaderModifier: {set: [{name: x-team, value: inference}]}
  hostnames: [llm.example.com]
  matches:
    - path: {type: PathPrefix, value: /v1}
      headers: [{name: x-model, value: llama}]
inferenceObjectives:
  - {name: interactive, priority: 1000000}
  - {name: batch, priority: -1}
  - {name: ordinary}
networkPolicy:
  enabled: true
  gateways: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: gateways}}}]
monitoring:
  enabled: true
  labels: {release: prometheus}
tracing:
  enabled: true
env: [{name: GOMEMLIMIT, value: 3GiB}]
envFrom: [{configMapRef: {name: epp-env, optional: true}}]
volumes: [{name: scratch, emptyDir: {}}]
volumeMounts: [{name: scratch, mountPath: /tmp}]
extraContainerPorts: [{name: kv-events, containerPort: 5557}]
extraServicePorts: [{name: kv-events, port: 5557}]
commonLabels: {team: inference}
podLabels: {tier: routing}
podAnnotations: {example.com/owner: inference}
deploymentAnnotations: {example.com/owner: inference}
serviceAnnotations: {example.com/owner: inference}
nodeSelector: {kubernetes.io/os: linux}
tolerations: [{key: dedicated, operator: Exists}]
priorityClassName: inference-critical
imagePullSecrets: [{name: registry}]
serviceAccount:
  annotations: {example.com/owner: inference}
