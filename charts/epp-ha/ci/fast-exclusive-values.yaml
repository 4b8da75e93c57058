replicas: 2
failover:
  profile: fast
rollout:
  mode: exclusive
