# Istio, with the Prometheus operator.
replicas: 3
modelServers:
  matchLabels:
    app: vllm
provider:
  name: istio
httpRoute:
  create: true
monitoring:
  enabled: true
