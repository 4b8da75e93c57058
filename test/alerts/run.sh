#!/usr/bin/env bash
# Renders the alerting rules at one replica and at three, and runs the promtool tests on them.
set -euo pipefail
cd "$(dirname "$0")"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp ./*_test.yaml "$work"
for replicas in 1 3; do
  helm template pool ../../charts/epp-ha -n ml --set "replicas=$replicas,monitoring.enabled=true" \
    --show-only templates/monitoring/prometheusrule.yaml | sed '1,/^spec:/d' >"$work/rules-$replicas.yaml"
done
promtool test rules "$work"/*_test.yaml
