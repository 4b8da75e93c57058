# -- EPP pods, 0 to 20. Above 1 they elect a leader, which alone gets traffic. Use 3 in production.
replicas: 1

elector:
  # -- Hold the election in a sidecar, so that failover takes about a second and every pod is Ready.
  # Needs its image, and rules out `provider.name: gke` and the `failover` timings.
  enabled: false
  image:
    # -- The elector's image, without a tag. A released chart has it set; for a checkout, run `make image`.
    repository: ""
    # -- Empty means the chart's version.
    tag: ""
    # -- `sha256:...`, which pins the image whatever its tag points to. Empty it to use a build of your own.
    digest: ""
    # -- `Always`, `IfNotPresent` or `Never`.
    pullPolicy: IfNotPresent
  # -- A CPU limit would delay its checks, and so the failover.
  resources:
    requests:
      cpu: 50m
      memory: 40Mi
    limits:
      memory: 128Mi

modelServers:
  # -- Labels of the model server pods. Empty means `app: <pool>`. The EPP is Ready even if none match.
  matchLabels: {}
  # -- One to eight ports, each `8000` or `{number: 8000}`.
  targetPorts:
    - 8000
  # -- Whose metrics to read: `vllm`, `sglang`, `atom`, `tokenspeed`, `trtllm-serve`, `triton-tensorrt-llm`
  # or `triton`. Requests to `triton` are not parsed, so they are routed by load alone.
  type: vllm
  # -- `http` or `grpc`. Only vLLM's gRPC requests are parsed; other engines' are routed by load alone.
  protocol: http
  # -- How the EPP scrapes them: `path`, `scheme`, `port`, `insecureSkipVerify`. Empty means the engine's
  # own path, over HTTP, on the target port.
  metrics: {}

failover:
  # -- Lease / renew / retry: `standard` (15s / 10s / 1s), `fast` (5s / 4s / 500ms) or `tolerant`
  # (180s / 120s / 3s). A short Lease replaces a dead leader sooner; a long one rides out a slow API server.
  profile: standard
  # -- How long standbys wait for a silent leader. Empty takes the profile's.
  leaseDuration: ""
  # -- How long a leader keeps its role without the API server. Empty takes the profile's.
  renewDeadline: ""
  # -- The pause between attempts on the Lease. Empty takes the profile's.
  retryPeriod: ""
  # -- How long a stopping pod still accepts picks. Open streams then have until the pod's grace period
  # ends: 130s after the stop, or this plus 10s if that is longer.
  drainTimeout: 30s

rollout:
  # -- `overlap` stops the old leader once the new one is Ready, and needs room for one more pod.
  # `exclusive` needs no room, and never has two leaders. Without the elector it loses seconds of routing,
  # and all of it if the upgrade is broken.
  mode: overlap

podDisruptionBudget:
  # -- With the elector, evict one pod at a time. Otherwise, above one replica, hold the standbys while no
  # leader is Ready; a broken release then blocks drains.
  enabled: false

inferencePool:
  # -- Turn off if something else owns the pool. The release's notes then give the reference to set in it.
  create: true
  # -- The pool's name, and its route's. Empty means the release's name.
  name: ""
  # -- While the EPP is unreachable, `FailOpen` routes without it and `FailClose` refuses requests.
  failureMode: FailOpen
  # -- Annotations of the InferencePool. Envoy AI Gateway reads its settings here.
  annotations: {}

# -- (map or string) A whole EndpointPickerConfig that replaces the default one. A change rolls the pods.
pluginsConfig:

# -- More EPP flags, each rendered as `--name=value`; a list is joined with commas. Flags that the chart
# sets are refused, apart from `enable-pprof`, which is off unless set here.
flags: {}

image:
  # -- The EPP's image, without a tag.
  repository: ghcr.io/llm-d/llm-d-router-endpoint-picker
  # -- Empty means the chart's appVersion. Any other tag admits flags and plugins unknown to the chart.
  tag: ""
  # -- `sha256:...`, which pins the image whatever its tag points to.
  digest: ""
  # -- `Always`, `IfNotPresent` or `Never`.
  pullPolicy: IfNotPresent

tls:
  # -- Serve picks over TLS. agentgateway and Envoy AI Gateway cannot connect without it.
  enabled: true
  # -- A Secret with `tls.crt` and `tls.key`, reloaded when it changes. Empty makes each pod sign its own.
  secretName: ""

provider:
  # -- Add the objects that this gateway needs: `none`, `gke` or `istio`.
  name: none
  gke:
    # -- The model servers' HTTP health path. Empty means `/health`, or `/v2/health/ready` for Triton.
    healthPath: ""
    # -- The load balancer cuts off a request that takes longer.
    requestTimeoutSeconds: 300
  istio:
    destinationRule:
      # -- Empty means the full host name of the EPP's Service.
      host: ""
      # -- Merged over the chart's TLS and outlier settings. A `tls` block with a `mode` replaces the chart's.
      trafficPolicy: {}

# -- The cluster's DNS suffix. Istio ignores the DestinationRule if it is wrong.
clusterDomain: cluster.local

httpRoute:
  # -- Route a Gateway's traffic to the pool.
  create: false
  # -- Annotations of the HTTPRoute.
  annotations: {}
  # -- The Gateways to attach to.
  parentRefs:
    - name: inference-gateway
  # -- Empty accepts every host name of the Gateway.
  hostnames: []
  # -- HTTPRoute matches. Empty accepts every path.
  matches: []
  # -- HTTPRoute filters, such as a URL rewrite.
  filters: []
  # -- The gateway cuts off a request that takes longer. Left out on GKE, which uses
  # `provider.gke.requestTimeoutSeconds`.
  requestTimeout: 300s

# -- InferenceObjectives for the pool, each a `name` and an optional `priority`. Needs their CRD.
inferenceObjectives: []

networkPolicy:
  # -- For a namespace that denies by default: open the flows of the EPP, and those into the model servers.
  # In any other namespace this closes the model servers' other ports.
  enabled: false
  # -- NetworkPolicy peers that may ask for picks and reach the model servers. Empty means any.
  gateways: []

monitoring:
  # -- Scrape every pod with an identity that can only read metrics. Adds cluster-wide RBAC.
  enabled: false
  # -- `prometheus` (the operator) or `gmp` (Google's managed Prometheus), which need their CRDs; or `none`,
  # for the rights and the token alone, with no monitor and no alerts.
  provider: prometheus
  # -- The scrape interval.
  interval: 10s
  # -- Labels of the monitor and the rules, for a Prometheus that selects them by label.
  labels: {}
  # -- Add the alerting rules, unless the provider is `none`.
  alerts: true
  # -- Where Google's collector runs. Autopilot uses `gke-gmp-system`.
  gmpNamespace: gmp-system

tracing:
  # -- Export OpenTelemetry traces.
  enabled: false
  # -- The collector's OTLP gRPC address. It may use a variable of `env`, as in `http://$(HOST_IP):4317`.
  otelExporterEndpoint: http://localhost:4317
  sampling:
    # -- An `OTEL_TRACES_SAMPLER` name.
    sampler: parentbased_traceidratio
    # -- The share of requests to trace, 0 to 1.
    samplerArg: "0.1"

# -- Enough to start on a small cluster. A standby needs as much as the leader.
resources:
  requests:
    cpu: 250m
    memory: 512Mi
  limits:
    memory: 4Gi

# -- More variables for the EPP. `REVISION` is refused: it names the Lease.
env: []
# -- ConfigMaps and Secrets to take variables from.
envFrom: []
# -- More volumes for the pod.
volumes: []
# -- More mounts for the EPP, whose root is read-only.
volumeMounts: []
# -- Containers that run before the EPP.
initContainers: []
# -- Sidecars. While one is not Ready the leader gets no traffic, yet keeps the Lease; the elector moves the lead.
extraContainers: []
# -- More ports of the EPP's container, such as 5557 for KV events.
extraContainerPorts: []
# -- More ports of the Service, which reaches the leader alone.
extraServicePorts: []

# -- Labels of every object and pod.
commonLabels: {}
# -- Labels of the pods. A change rolls them.
podLabels: {}
# -- Annotations of the pods. A change rolls them.
podAnnotations: {}
# -- Annotations of the Deployment.
deploymentAnnotations: {}
# -- Annotations of the Service.
serviceAnnotations: {}

# -- With `securityContext`, meets the restricted Pod Security standard.
podSecurityContext:
  runAsNonRoot: true
  seccompProfile:
    type: RuntimeDefault
# -- The security context of the EPP's container, and the elector's.
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop:
      - ALL

# -- Labels that a node must have.
nodeSelector: {}
# -- Taints that the pods tolerate.
tolerations: []
# -- Required anti-affinity needs one node more than `replicas`, or upgrades stall.
affinity: {}
# -- Replaces the soft spread over hosts and zones that applies above one replica, and with the elector.
topologySpreadConstraints: []
# -- A high priority keeps standbys from being preempted.
priorityClassName: ""
# -- Secrets for a private registry, each `{name: ...}`.
imagePullSecrets: []

serviceAccount:
  # -- Turn off to bind the Role to an account of your own.
  create: true
  # -- Empty means the Deployment's name. Required when `create` is off.
  name: ""
  # -- Annotations of the account.
  annotations: {}

global:
  # -- A mirror that takes the place of the registry in `image` and `elector.image`. Sidecars keep theirs.
  imageRegistry: ""
  # -- Added to `imagePullSecrets`, each a name or `{name: ...}`.
  imagePullSecrets: []

# -- Replaces `epp` in object names and in the selector, so set it only at install.
# Each alias of the chart in one release needs its own.
nameOverride: ""
# -- Replaces `<release>-epp` as the name of the EPP's objects. The pool's is `inferencePool.name`.
fullnameOverride: ""
