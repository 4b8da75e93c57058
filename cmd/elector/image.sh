#!/usr/bin/env bash
# image.sh REPOSITORY TAG: push the elector's image for amd64 and arm64, and print REPOSITORY@DIGEST.
# It needs no Docker and no base image: the one layer holds the static program.
set -euo pipefail
cd "$(dirname "$0")"

repository=$1 tag=$2
if [[ $repository != */* || ${repository##*/} == *[:@]* ]]; then
  echo "REPOSITORY='$repository' is not an image name without a tag: use one like registry.example.com/epp-ha-elector" >&2
  exit 1
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
manifests=()
for arch in amd64 arm64; do
  CGO_ENABLED=0 GOOS=linux GOARCH=$arch go build -ldflags '-s -w' -o "$work/elector" .
  chmod 755 "$work/elector"
  tar -C "$work" -cf "$work/layer.tar" elector
  image=$repository:$tag-$arch
  crane append --oci-empty-base --new_layer "$work/layer.tar" --new_tag "$image" >&2
  # The EPP's own user, since no other may signal it.
  crane mutate "$image" --set-platform "linux/$arch" --entrypoint /elector --user 65532:65532 >&2
  manifests+=(--manifest "$image")
done
crane index append "${manifests[@]}" --tag "$repository:$tag" >&2
echo "$repository@$(crane digest "$repository:$tag")"
