replicas: 3
elector:
  enabled: true
  image:
    repository: registry.example.com/epp-ha-elector
podDisruptionBudget:
  enabled: true
provider:
  name: istio
networkPolicy:
  enabled: true
monitoring:
  enabled: true
extraContainerPorts: [{name: kv-events, containerPort: 5557}]
extraServicePorts: [{name: kv-events, port: 5557, targetPort: kv-events}]
