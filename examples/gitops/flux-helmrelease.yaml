apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: pool
spec:
  interval: 10m
  chart:
    spec:
      chart: charts/epp-ha
      sourceRef: {kind: GitRepository, name: epp-ha}
  values:
    replicas: 3
  # Healthy once this revision has a leader, or at zero replicas. Needs helm-controller 1.5.0.
  healthCheckExprs:
    - apiVersion: apps/v1
      kind: Deployment
      current: >-
        status.?observedGeneration.orValue(0) >= metadata.generation &&
        status.?replicas.orValue(0) == status.?updatedReplicas.orValue(0) &&
        (status.?availableReplicas.orValue(0) >= 1 || spec.replicas == 0)
