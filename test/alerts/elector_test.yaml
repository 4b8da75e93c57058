rule_files: [rules-elector.yaml]
evaluation_interval: 30s
tests:
  # A leader and a standby are healthy, although both EPPs are up and neither has a leader metric of its own.
  - interval: 1m
    input_series:
      - {series: 'up{namespace="ml",job="pool-epp",pod="a"}', values: 1x40}
      - {series: 'up{namespace="ml",job="pool-epp",pod="b"}', values: 1x40}
      - &a-leads {series: 'epp_elector_leader{namespace="ml",job="pool-epp",pod="a"}', values: 1x40}
      - &b-stands-by {series: 'epp_elector_leader{namespace="ml",job="pool-epp",pod="b"}', values: 0x40}
      - &a-fit {series: 'epp_elector_fit{namespace="ml",job="pool-epp",pod="a"}', values: 1x40}
      - &b-fit {series: 'epp_elector_fit{namespace="ml",job="pool-epp",pod="b"}', values: 1x40}
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing",namespace="ml",pool="pool"})
        eval_time: 30m
        exp_samples: []

  # The pods are fit, but none can write the slice.
  - interval: 1m
    input_series: [*b-stands-by, *a-fit, *b-fit]
    promql_expr_test:
      - expr: *firing
        eval_time: 2m
        exp_samples: [{labels: '{alertname="EPPNoLeader"}', value: 1}]

  # A former leader cannot reach the API server, and so does not know of its successor.
  - interval: 1m
    input_series:
      - *a-leads
      - {series: 'epp_elector_leader{namespace="ml",job="pool-epp",pod="b"}', values: 1x40}
    promql_expr_test:
      - expr: *firing
        eval_time: 4m
        exp_samples: [{labels: '{alertname="EPPTwoLeaders"}', value: 1}]

  # The standby's elector runs, but its EPP does not.
  - interval: 1m
    input_series:
      - *a-leads
      - *a-fit
      - {series: 'epp_elector_fit{namespace="ml",job="pool-epp",pod="b"}', values: 0x40}
    promql_expr_test:
      - expr: *firing
        eval_time: 4m
        exp_samples: []
      - expr: *firing
        eval_time: 6m
        exp_samples: [{labels: '{alertname="EPPNoStandby"}', value: 1}]

  # Unseated EPPs keep being restarted, while a broken upgrade waits.
  - interval: 1m
    input_series:
      - *a-leads
      - {series: 'process_start_time_seconds{namespace="ml",job="pool-epp",pod="b"}', values: 1 2 3 4x36}
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-5d8b9-bbbbb",phase="Running"}', values: 1x40}
      - {series: 'kube_pod_status_phase{namespace="ml",pod="pool-epp-7c6f4-ccccc",phase="Pending"}', values: 1x40}
      - {series: 'kube_deployment_status_replicas_updated{namespace="ml",deployment="pool-epp"}', values: 1x40}
    promql_expr_test:
      - expr: *firing
        eval_time: 16m
        exp_samples: [{labels: '{alertname="EPPFlapping"}', value: 1}, {labels: '{alertname="EPPRolloutStalled"}', value: 1}]
