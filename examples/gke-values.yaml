# GKE Inference Gateway, with Google's managed Prometheus.
replicas: 3
modelServers:
  matchLabels:
    app: vllm
provider:
  name: gke
httpRoute:
  create: true
monitoring:
  enabled: true
  provider: gmp
