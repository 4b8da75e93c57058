#!/usr/bin/env bash
# Renders the alerting rules at one replica, at three and with the elector, and runs the promtool tests on them.
set -euo pipefail
cd "$(dirname "$0")"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp ./*_test.yaml "$work"
render() { # NAME VALUES
  helm template pool ../../charts/epp-ha -n ml --set "monitoring.enabled=true,$2" \
    --show-only templates/monitoring/prometheusrule.yaml | sed '1,/^spec:/d' >"$work/rules-$1.yaml"
}
render 1 replicas=1
render 3 replicas=3
render elector replicas=3,elector.enabled=true,elector.image.repository=example.com/elector
promtool test rules "$work"/*_test.yaml
