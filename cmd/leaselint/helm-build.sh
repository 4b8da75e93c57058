#!/bin/sh
# The Helm plugin's install and update hook.
set -eu
command -v go >/dev/null || {
  echo "leaselint: go is missing, and the plugin is built from source; install Go, then run 'helm plugin update leaselint'" >&2
  exit 1
}
CGO_ENABLED=0 go -C "$HELM_PLUGIN_DIR" build -o bin/leaselint ./cmd/leaselint
