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
      - uses: ./.github/actions/tools
      - name: Check the tag
        run: |
          grep -qxF "version: ${GITHUB_REF_NAME#v}" charts/epp-ha/Chart.yaml ||
            { echo "the tag $GITHUB_REF_NAME is not the version in Chart.yaml; tag that version" >&2; exit 1; }
      - name: Push the elector's image, and package the chart with its digest
        run: |
          .tools/conda/bin/crane auth login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          elector=$(make -s image REPOSITORY="ghcr.io/${GITHUB_REPOSITORY_OWNER,,}/epp-ha-elector")
          make dist ELECTOR="$elector"
      - name: Push the chart
        run: |
          .tools/bin/helm registry login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          .tools/bin/helm push dist/epp-ha-*.tgz "oci://ghcr.io/${GITHUB_REPOSITORY_OWNER,,}/charts"
      - name: Attach the binaries
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
