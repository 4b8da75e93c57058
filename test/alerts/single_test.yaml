rule_files: [rules-1.yaml]
evaluation_interval: 30s
tests:
  # One pod, with no leader metric, is healthy.
  - interval: 1m
    input_series:
      - {series: 'up{namespace="ml",job="pool-epp",pod="a"}', values: 1x40}
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing",namespace="ml",pool="pool"})
        eval_time: 30m
        exp_samples: []

  # It is down.
  - interval: 1m
    input_series:
      - {series: 'up{namespace="ml",job="pool-epp",pod="a"}', values: 1 1 0x20}
    promql_expr_test:
      - expr: *firing
        eval_time: 2m
        exp_samples: []
      - expr: *firing
        eval_time: 4m
        exp_samples: [{labels: '{alertname="EPPNoLeader"}', value: 1}]

  # It is gone.
  - interval: 1m
    input_series:
      - {series: 'up{namespace="ml",job="pool-epp",pod="a"}', values: 1 1 stale}
    promql_expr_test:
      - expr: *firing
        eval_time: 4m
        exp_samples: [{labels: '{alertname="EPPNoLeader"}', value: 1}]

  # kubectl scale made it active-active.
  - interval: 1m
    input_series:
      - {series: 'up{namespace="ml",job="pool-epp",pod="a"}', values: 1x40}
      - {series: 'up{namespace="ml",job="pool-epp",pod="b"}', values: 1x40}
    promql_expr_test:
      - expr: *firing
        eval_time: 2m
        exp_samples: []
      - expr: *firing
        eval_time: 4m
        exp_samples: [{labels: '{alertname="EPPTwoLeaders"}', value: 1}]

  # It keeps restarting.
  - interval: 1m
    input_series:
      - {series: 'up{namespace="ml",job="pool-epp",pod="a"}', values: 1x40}
      - {series: 'process_start_time_seconds{namespace="ml",job="pool-epp",pod="a"}', values: 1+1x3}
    promql_expr_test:
      - expr: *firing
        eval_time: 2m
        exp_samples: []
      - expr: *firing
        eval_time: 4m
        exp_samples: [{labels: '{alertname="EPPFlapping"}', value: 1}]

  # Its successor never starts.
  - interval: 1m
    input_series:
      - {series: 'up{namespace="ml",job="pool-epp",pod="a"}', values: 1x40}
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-5d8b9-bbbbb",phase="Running"}', values: 1x40}
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-7c6f4-ccccc",phase="Pending"}', values: 1x40}
      - {series: 'kube_deployment_status_replicas_updated{namespace="ml",deployment="pool-epp"}', values: 1x40}
    promql_expr_test:
      - expr: *firing
        eval_time: 14m
        exp_samples: []
      - expr: *firing
        eval_time: 16m
        exp_samples: [{labels: '{alertname="EPPRolloutStalled"}', value: 1}]
