all: true
chart-dirs:
  - charts
validate-maintainers: false
chart-yaml-schema: .ci/chart-schema.yaml
lint-conf: .ci/yamllint.yaml
