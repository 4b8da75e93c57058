# The plugins of the EPP at the chart's appVersion.

# Each type, with its roles. An alpha plugin needs --allow-experimental-plugins.
types:
  active-request-scorer: [scheduling]
  agent-identity: [alpha]
  always-disagg-multimodal-decider: []
  always-disagg-pd-decider: []
  anthropic-parser: [parser]
  approx-prefix-cache-producer: []
  burst-prefix-cache-producer: [alpha]
  concurrency-detector: [scheduling, detector]
  context-length-aware: [scheduling]
  core-metrics-extractor: []
  dcgm-data-source: [alpha]
  dcgm-extractor: [alpha]
  decode-filter: [scheduling]
  destination-endpoint-served-verifier: []
  disagg-profile-handler: []
  disaggregatedset-rollout-screener: [alpha]
  edf-ordering-policy: []
  encode-filter: [scheduling]
  endpoint-attribute-filter: [scheduling, alpha]
  endpoint-attribute-scorer: [scheduling, alpha]
  endpoint-attribute-weight-scorer: [scheduling, alpha]
  endpoint-notification-source: []
  endpoint-pin-screener: [alpha]
  fcfs-ordering-policy: []
  file-discovery: []
  global-strict-fairness-policy: []
  header-based-testing-filter: [scheduling]
  header-label-affinity-scorer: [scheduling, alpha]
  header-profile-handler: [alpha]
  inflight-load-producer: []
  k8s-notification-source: []
  k8s-peer-discovery: [alpha]
  kv-cache-utilization-scorer: [scheduling]
  label-producer: [alpha]
  label-selector-filter: [scheduling]
  latency-observation-scorer-hub: [scheduling, alpha]
  latency-observer-producer-hub: [alpha]
  latency-scorer: [scheduling]
  latency-slo-admitter: []
  load-aware-scorer: [scheduling]
  lora-affinity-scorer: [scheduling]
  max-saturation-detector: [detector]
  max-score-picker: [scheduling]
  metrics-data-source: []
  mm-embeddings-cache-producer: []
  mm-embeddings-cache-scorer: [scheduling]
  models-data-extractor: []
  models-data-source: []
  models-responder: [alpha]
  multicluster-approx-prefix-cache-producer: [alpha]
  multicluster-file-discovery: [alpha]
  multicluster-kv-cache-utilization-scorer: [scheduling, alpha]
  multicluster-metrics-data-source: [alpha]
  multicluster-metrics-extractor: [alpha]
  multicluster-prefix-cache-scorer: [scheduling, alpha]
  multicluster-queue-scorer: [scheduling, alpha]
  multicluster-session-affinity-filter: [scheduling, alpha]
  no-hit-lru-scorer: [scheduling]
  openai-parser: [parser]
  outlen-bucket: [alpha]
  p2p-source-producer: [alpha]
  passthrough-parser: [parser]
  precise-prefix-cache-producer: []
  predicted-latency-producer: []
  prefill-filter: [scheduling]
  prefix-based-pd-decider: []
  prefix-cache-affinity-filter: [scheduling]
  prefix-cache-scorer: [scheduling]
  priority-holdback-policy: []
  priority-then-time-eviction-order-policy: [alpha]
  probabilistic-admitter: []
  program-aware-fairness: []
  queue-scorer: [scheduling]
  random-picker: [scheduling]
  redis-syncer: [alpha]
  request-attribute-reporter: []
  round-robin-fairness-policy: []
  running-requests-size-scorer: [scheduling]
  selective-kv-policy: [alpha]
  session-affinity-filter: [scheduling, alpha]
  session-affinity-scorer: [scheduling, alpha]
  session-id-producer: []
  session-state-producer: [alpha]
  sglanghttp-parser: [parser]
  sheddable-eviction-filter: [alpha]
  single-profile-handler: []
  slo-deadline-ordering-policy: []
  slo-headroom-tier-filter: [scheduling]
  soft-reflective-ceiling-policy: [alpha]
  static-usage-limit-policy: []
  strict-band-selection-policy: []
  thunder-agent: [scheduling, detector, alpha]
  token-load-scorer: [scheduling]
  token-producer: []
  topology-affinity-filter: [scheduling, alpha]
  topology-affinity-scorer: [scheduling, alpha]
  topology-extractor: [alpha]
  topology-stamp-handler: [alpha]
  utilization-detector: [scheduling, detector]
  utilization-filter: [scheduling, alpha]
  vertexai-parser: [parser]
  vllmgrpc-parser: [parser]
  vllmhttp-parser: [parser]
  weighted-random-picker: [scheduling]

roles:
  scheduling: a filter, scorer or picker
  parser: a parser
  detector: a saturation detector

# Where a config names a plugin, with the role that the plugin needs there. "any" and "policy" need none,
# and a policy is read only with the flowControl gate. A place that starts with a type is among its parameters.
references:
  schedulingProfiles.plugins.pluginRef: scheduling
  requestHandler.parsers.pluginRef: parser
  dataLayer.sources.pluginRef: any
  dataLayer.sources.extractors.pluginRef: any
  dataLayer.discovery.pluginRef: any
  dataLayer.discovery.endpoints.pluginRef: any
  dataLayer.discovery.peers.pluginRef: any
  dataLayer.crossReplica.syncerPluginRef: any
  dataLayer.crossReplicaSyncerPluginRef: any
  flowControl.saturationDetector.pluginRef: detector
  flowControl.usageLimitPolicyPluginRef: policy
  flowControl.bandSelectionPolicyPluginRef: policy
  flowControl.priorityBands.fairnessPolicyRef: policy
  flowControl.priorityBands.orderingPolicyRef: policy
  flowControl.defaultPriorityBand.fairnessPolicyRef: policy
  flowControl.defaultPriorityBand.orderingPolicyRef: policy
  flowControl.defaultNegativePriorityBand.fairnessPolicyRef: policy
  flowControl.defaultNegativePriorityBand.orderingPolicyRef: policy
  disagg-profile-handler.deciders.prefill: any
  disagg-profile-handler.deciders.encode: any
  max-saturation-detector.detectors: detector

# Plugins that the EPP adds by itself, so that a config may name them without declaring them.
implicit:
  - fcfs-ordering-policy
  - global-strict-fairness-policy
  - max-score-picker
  - static-usage-limit-policy
  - strict-band-selection-policy
  - utilization-detector

# Types of earlier EPPs, with the fix.
removed:
  by-label: use label-selector-filter
  by-label-selector: use label-selector-filter
  disagg-headers-handler: remove it; disagg-profile-handler sets the headers now
  pd-profile-handler: use disagg-profile-handler
  precise-prefix-cache-scorer: use precise-prefix-cache-producer, and name it in prefix-cache-scorer's prefixMatchInfoProducerName
  prefill-header-handler: remove it; disagg-profile-handler sets the headers now
  tokenizer: use token-producer
