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
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-5d8b9-bbbbb",phase="Running"}', values: 1x40}
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-5d8b9-ccccc",phase="Running"}', values: 1x40}
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-5d8b9-ddddd",phase="Running"}', values: 1x40}
      # Not counted: an evicted pod, and a pod of another release.
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-5d8b9-ggggg",phase="Running"}', values: 0x40}
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-5d8b9-ggggg",phase="Failed"}', values: 1x40}
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-two-epp-5d8b9-hhhhh",phase="Running"}', values: 1x40}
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
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-5d8b9-bbbbb",phase="Running"}', values: 1x40}
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-7c6f4-ccccc",phase="Pending"}', values: 1x40}
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-7c6f4-ddddd",phase="Pending"}', values: 1x40}
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-7c6f4-fffff",phase="Pending"}', values: 1x40}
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
