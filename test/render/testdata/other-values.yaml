# The keys that the chart's ci/full-values.yaml does not set, in documents that go together.
replicas: 2
modelServers: {protocol: grpc}
failover: {leaseDuration: 20s, renewDeadline: 11s, retryPeriod: 2s}
rollout: {mode: exclusive}
podDisruptionBudget: {enabled: true}
inferencePool: {name: chat, annotations: {a: b}}
image: {repository: example.com/epp, tag: v2, digest: "sha256:0000000000000000000000000000000000000000000000000000000000000000", pullPolicy: Never}
tls: {enabled: false}
provider: {name: istio, istio: {destinationRule: {host: epp.example.com}}}
httpRoute: {create: true, requestTimeout: 1h}
monitoring: {enabled: true, provider: gmp, interval: 20s, alerts: false, gmpNamespace: collectors}
tracing: {enabled: true, otelExporterEndpoint: "http://collector:4317", sampling: {sampler: always_on, samplerArg: 1}}
resources: {requests: {cpu: 1}}
initContainers: [{name: before, image: a}]
extraContainers: [{name: beside, image: a}]
podSecurityContext: {fsGroup: 1}
securityContext: {runAsUser: 1}
affinity: {nodeAffinity: {}}
topologySpreadConstraints: [{maxSkew: 2, topologyKey: rack, whenUnsatisfiable: DoNotSchedule}]
serviceAccount: {create: false, name: mine}
global: {imageRegistry: mirror.example.com, imagePullSecrets: [mirror]}
nameOverride: picker
fullnameOverride: chat-picker
---
elector:
  enabled: true
  image: {repository: example.com/elector, tag: v2, digest: "sha256:0000000000000000000000000000000000000000000000000000000000000000", pullPolicy: Never}
  resources: {requests: {cpu: 1}}
inferencePool: {create: false}
pluginsConfig: {apiVersion: llm-d.ai/v1, kind: EndpointPickerConfig}
provider: {name: istio}
clusterDomain: corp.example
serviceAccount: {name: mine}
volumes: [{name: unused, emptyDir: {}}]
---
provider: {name: gke, gke: {healthPath: /ready, requestTimeoutSeconds: 1}}
