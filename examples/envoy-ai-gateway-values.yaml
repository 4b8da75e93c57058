# Envoy AI Gateway reads its settings from the pool, and always speaks TLS.
replicas: 3
modelServers:
  matchLabels:
    app: vllm
inferencePool:
  # It ignores FailOpen, so state what happens anyway.
  failureMode: FailClose
  annotations:
    aigateway.envoyproxy.io/processing-body-mode: duplex
httpRoute:
  create: true
