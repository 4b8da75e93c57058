#!/bin/sh
# helm leaselint. Helm takes -n for itself, and reports "default" when none was given.
set -eu
if [ "${HELM_NAMESPACE:-default}" != default ]; then set -- --namespace "$HELM_NAMESPACE" "$@"; fi
exec "$HELM_PLUGIN_DIR/bin/leaselint" "$@"
