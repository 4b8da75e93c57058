# agentgateway needs no provider objects. It always speaks TLS, so leave tls.enabled on.
replicas: 3
modelServers:
  matchLabels:
    app: vllm
httpRoute:
  create: true
