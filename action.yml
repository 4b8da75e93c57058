name: leaselint
description: Finds unsafe leader election in Kubernetes manifests and Helm charts.
inputs:
  args:
    description: Flags and paths for leaselint. Quote a path that has spaces; nothing is expanded, and a backslash stays.
    default: .
runs:
  using: composite
  steps:
    # No setup-go, which would change the Go of the caller's later steps. The runner's Go fetches the version in go.mod.
    - shell: bash
      env:
        ARGS: ${{ inputs.args }}
      run: |
        command -v go >/dev/null || { echo "::error::leaselint is built from source: add actions/setup-go before it"; exit 2; }
        GOTOOLCHAIN=auto GOFLAGS='' GOWORK=off GOOS='' GOARCH='' CGO_ENABLED=0 \
          go -C "$GITHUB_ACTION_PATH" build -buildvcs=false -o "$RUNNER_TEMP/leaselint" ./cmd/leaselint
        # xargs splits the words and removes their quotes. It would remove backslashes too, so they pass it as \1.
        tr '\\' '\1' <<<"$ARGS" | xargs printf '%s\0' | tr '\1' '\\' >"$RUNNER_TEMP/leaselint.args"
        words=()
        while IFS= read -r -d '' word; do words+=("$word"); done <"$RUNNER_TEMP/leaselint.args"
        "$RUNNER_TEMP/leaselint" --output github "${words[@]}" </dev/null
