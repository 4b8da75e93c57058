name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  ci:
    uses: ./.github/workflows/ci.yaml

  release:
    needs: ci
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make dist
      - name: Push the chart
        run: |
          chart="dist/epp-ha-${GITHUB_REF_NAME#v}.tgz"
          [[ -f $chart ]] || { echo "the tag $GITHUB_REF_NAME is not the version in Chart.yaml; tag that version" >&2; exit 1; }
          .tools/bin/helm registry login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          .tools/bin/helm push "$chart" "oci://ghcr.io/${GITHUB_REPOSITORY_OWNER,,}/charts"
      - name: Attach the binaries
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
