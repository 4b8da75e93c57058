#!/usr/bin/env bash
# image.sh ARCHIVE BINARY TAG...: wrap a static binary as an image archive, without Docker.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
install -m 755 "$2" "$work/app"
tar -C "$work" -cf "$work/layer.tar" app
layer=$(sha256sum <"$work/layer.tar" | cut -d' ' -f1)
cat >"$work/config.json" <<JSON
{"architecture": "$(go env GOARCH)", "os": "linux", "config": {"Entrypoint": ["/app"], "User": "65532:65532"},
 "rootfs": {"type": "layers", "diff_ids": ["sha256:$layer"]}}
JSON
tags=$(printf '"%s",' "${@:3}")
echo "[{\"Config\": \"config.json\", \"RepoTags\": [${tags%,}], \"Layers\": [\"layer.tar\"]}]" >"$work/manifest.json"
tar -C "$work" -cf "$1" manifest.json config.json layer.tar
