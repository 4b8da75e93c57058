name: tools
description: Installs Go and the programs that the make targets need.
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: go.mod
        cache-dependency-path: "**/go.sum"
    - uses: mamba-org/setup-micromamba@v2
      with:
        micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
    - shell: bash
      run: PATH="$RUNNER_TEMP/bin:$PATH" make tools
