#!/usr/bin/env bash
# run.sh PACKAGE [go test flags]: start a cluster, run the package's tests on it, and remove it.
# With E2E_KUBECONFIG and E2E_LOAD_IMAGE it uses that cluster instead, and leaves it running.
# Call it through make, which builds the programs that it needs.
set -euo pipefail
cd "$(dirname "$0")"

die() {
  echo "e2e: $*" >&2
  exit 1
}
need() { # HINT TOOL...
  for tool in "${@:2}"; do command -v "$tool" >/dev/null || die "$tool is missing: $1"; done
}

need "run this through make" helm epp elector standin leaselint
need "install it, or run 'make tools'" kubectl ct "${HELM4:-helm4}"
need "install it" git tar sha256sum
if [[ -n ${E2E_KUBECONFIG:-} ]]; then
  [[ -f $E2E_KUBECONFIG && $E2E_KUBECONFIG == /* ]] || die "E2E_KUBECONFIG must be the absolute path of a kubeconfig"
  [[ -n ${E2E_LOAD_IMAGE:-} ]] || die "E2E_LOAD_IMAGE is missing: set it to a command such as 'kind load image-archive'"
else
  other="or set E2E_KUBECONFIG and E2E_LOAD_IMAGE to use kind"
  ((EUID == 0)) || die "starting a cluster needs root: use sudo, $other"
  [[ -d /sys/fs/cgroup/memory ]] || die "starting a cluster needs cgroup v1: boot with it, $other"
  need "run 'make tools'" etcd kube-apiserver kube-controller-manager kube-scheduler kubelet kube-proxy
  need "install the packages in .ci/packages" containerd ctr runc iptables conntrack ip nsenter unshare gcc openssl \
    "${CNI_DIR:-/usr/lib/cni}/ptp"
  ./cluster.sh vacant
fi

work=$(mktemp -d)
tests=
cleanup() {
  trap '' INT TERM
  if [[ -n $tests ]]; then kill -- "-$tests" 2>/dev/null || true; fi
  if [[ -z ${E2E_KUBECONFIG:-} ]]; then ./cluster.sh down; fi
  rm -rf "$work"
}
trap cleanup EXIT
trap 'exit 130' INT TERM

# The cluster has no network, so fetch the CRDs and compile first.
module() { go mod download -json "$1" | sed -n 's/^\t"Dir": "\(.*\)",$/\1/p'; }
mkdir "$work/crds"
cp "$(module sigs.k8s.io/gateway-api-inference-extension)"/config/crd/bases/*_inferencepools.yaml \
  "$(module github.com/llm-d/llm-d-router)"/config/crd/bases/*.yaml \
  "$(cd / && module sigs.k8s.io/gateway-api@v1.6.3)"/config/crd/standard/*_httproutes.yaml \
  "$(cd / && module istio.io/api@v1.31.4)"/kubernetes/customresourcedefinitions.gen.yaml \
  "$(cd / && module github.com/prometheus-operator/prometheus-operator@v0.95.2)"/example/prometheus-operator-crd/*_{podmonitors,prometheusrules}.yaml \
  "$work/crds"
go test -count=1 -run '^$' "$1" >/dev/null
./image.sh "$work/epp.tar" "$(command -v epp)" localhost/llm-d-router-endpoint-picker:{v1.0.0,next}
./image.sh "$work/elector.tar" "$(command -v elector)" localhost/epp-ha-elector:test
./image.sh "$work/standin.tar" "$(command -v standin)" localhost/standin:1 localhost/llm-d-router-endpoint-picker:broken

if [[ -n ${E2E_KUBECONFIG:-} ]]; then
  export KUBECONFIG=$E2E_KUBECONFIG
  for archive in "$work"/*.tar; do bash -c "$E2E_LOAD_IMAGE \"\$1\"" load "$archive"; done
  inside=(env)
else
  ./cluster.sh up
  for archive in "$work"/*.tar; do ./cluster.sh load "$archive"; done
  export E2E_CLUSTER=$PWD/cluster.sh
  inside=(./cluster.sh run)
fi
"${inside[@]}" kubectl apply --server-side --force-conflicts -f "$work/crds" >/dev/null
"${inside[@]}" kubectl wait --for=condition=Established -f "$work/crds" >/dev/null

# In a process group of its own, so that a signal is handled at once and cleanup can end all of it.
# Two at a time: more EPPs making their keys would time picks out on a two-core machine.
set -m
(E2E_READY=1 "${inside[@]}" go test -count=1 -v -parallel 2 "$@" </dev/null | tee "$work/log") &
tests=$!
wait "$tests" || {
  # Repeated, because a CI page may show only the end of the log.
  sed -n '/Error Trace:/,/[[:space:]]Test: /p; /[[:space:]]Messages: /p' "$work/log"
  die "tests failed"
}
