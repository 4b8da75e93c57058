name: leaselint
description: Finds unsafe leader election in Kubernetes manifests and Helm charts.
inputs:
  args:
    description: Flags and paths for leaselint. Quote a path that has spaces; nothing is expanded.
    default: .
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false
    - shell: bash
      env:
        ARGS: ${{ inputs.args }}
      run: |
        CGO_ENABLED=0 go -C "$GITHUB_ACTION_PATH" build -buildvcs=false -o "$RUNNER_TEMP/leaselint" ./cmd/leaselint
        xargs "$RUNNER_TEMP/leaselint" --output github <<<"$ARGS"
