replicas: 3
podDisruptionBudget:
  enabled: true
