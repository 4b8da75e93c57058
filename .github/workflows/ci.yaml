name: CI
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq --no-install-recommends prometheus
      - run: make test lint test-helm4 test-alerts test-packaging

  e2e:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # a test upgrades from the released chart, which it takes from the history
      - uses: ./.github/actions/tools
      # GitHub's runners have cgroup v2, where the suite cannot start a cluster of its own.
      - uses: helm/kind-action@v1
        with:
          version: v0.31.0
          cluster_name: kind
          config: test/e2e/kind.yaml
      - run: make e2e E2E_KUBECONFIG="$HOME/.kube/config" E2E_LOAD_IMAGE='kind load image-archive'

  action:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with:
          args: --strict --set replicas=3 charts/epp-ha
