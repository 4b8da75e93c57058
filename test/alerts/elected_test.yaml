rule_files: [rules-3.yaml]
evaluation_interval: 30s
tests:
  # A leader and a standby are healthy.
  - interval: 1m
    input_series:
      - {series: 'up{namespace="ml",job="pool-epp",pod="a"}', values: 1x40}
      - {series: 'up{namespace="ml",job="pool-epp",pod="b"}', values: 1x40}
      - {series: 'leader_election_master_status{namespace="ml",job="pool-epp",pod="a",name="new"}', values: 1x40}
      - {series: 'leader_election_master_status{namespace="ml",job="pool-epp",pod="b",name="new"}', values: 0x40}
      - {series: 'kube_deployment_status_replicas{namespace="ml",deployment="pool-epp"}', values: 3x40}
      - {series: 'kube_deployment_status_replicas_updated{namespace="ml",deployment="pool-epp"}', values: 3x40}
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing",namespace="ml",pool="pool"})
        eval_time: 30m
        exp_samples: []

  # Only standbys.
  - interval: 1m
    input_series:
      - {series: 'up{namespace="ml",job="pool-epp",pod="a"}', values: 1x40}
      - {series: 'leader_election_master_status{namespace="ml",job="pool-epp",pod="a",name="new"}', values: 0x40}
    promql_expr_test:
      - expr: *firing
        eval_time: 30s
        exp_samples: []
      - expr: *firing
        eval_time: 2m
        exp_samples: [{labels: '{alertname="EPPNoLeader"}', value: 1}]

  # An upgrade's overlap passes, and a paused rollout does not.
  - interval: 1m
    input_series:
      - {series: 'up{namespace="ml",job="pool-epp",pod="a"}', values: 1x40}
      - {series: 'up{namespace="ml",job="pool-epp",pod="b"}', values: 1x40}
      - {series: 'leader_election_master_status{namespace="ml",job="pool-epp",pod="a",name="old"}', values: 1x40}
      - {series: 'leader_election_master_status{namespace="ml",job="pool-epp",pod="b",name="new"}', values: 1x40}
    promql_expr_test:
      - expr: *firing
        eval_time: 2m
        exp_samples: []
      - expr: *firing
        eval_time: 4m
        exp_samples: [{labels: '{alertname="EPPTwoLeaders"}', value: 1}]

  # A broken upgrade: the pods that are up stand by on another Lease.
  - interval: 1m
    input_series:
      - {series: 'up{namespace="ml",job="pool-epp",pod="a"}', values: 1x40}
      - {series: 'up{namespace="ml",job="pool-epp",pod="b"}', values: 1x40}
      - {series: 'leader_election_master_status{namespace="ml",job="pool-epp",pod="a",name="old"}', values: 1x40}
      - {series: 'leader_election_master_status{namespace="ml",job="pool-epp",pod="b",name="new"}', values: 0x40}
      - {series: 'kube_deployment_status_replicas{namespace="ml",deployment="pool-epp"}', values: 4x40}
      - {series: 'kube_deployment_status_replicas_updated{namespace="ml",deployment="pool-epp"}', values: 3x40}
    promql_expr_test:
      - expr: *firing
        eval_time: 4m
        exp_samples: []
      - expr: *firing
        eval_time: 6m
        exp_samples: [{labels: '{alertname="EPPNoStandby"}', value: 1}]
      - expr: *firing
        eval_time: 16m
        exp_samples: [{labels: '{alertname="EPPNoStandby"}', value: 1}, {labels: '{alertname="EPPRolloutStalled"}', value: 1}]

  # A broken upgrade from one replica: the old pod serves without a Lease.
  - interval: 1m
    input_series:
      - {series: 'up{namespace="ml",job="pool-epp",pod="a"}', values: 1x40}
      - {series: 'up{namespace="ml",job="pool-epp",pod="b"}', values: 0x40}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: []

  # Three leaders in turn lose the Lease and restart.
  - interval: 1m
    input_series:
      - {series: 'up{namespace="ml",job="pool-epp",pod="a"}', values: 1x40}
      - {series: 'up{namespace="ml",job="pool-epp",pod="b"}', values: 1x40}
      - {series: 'leader_election_master_status{namespace="ml",job="pool-epp",pod="a",name="new"}', values: 1x40}
      - {series: 'leader_election_master_status{namespace="ml",job="pool-epp",pod="b",name="new"}', values: 0x40}
      - {series: 'process_start_time_seconds{namespace="ml",job="pool-epp",pod="a"}', values: 1 1 2 2 2 2 3x34}
      - {series: 'process_start_time_seconds{namespace="ml",job="pool-epp",pod="b"}', values: 1 1 1 1 2x36}
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples: []
      - expr: *firing
        eval_time: 7m
        exp_samples: [{labels: '{alertname="EPPFlapping"}', value: 1}]
      - expr: *firing
        eval_time: 39m
        exp_samples: []
