# No apiVersion, so that Helm 3 and Helm 4 both take it.
name: leaselint
version: 0.2.0
usage: find unsafe leader election in a chart or in manifests
description: Finds unsafe leader election in Kubernetes manifests and Helm charts.
command: $HELM_PLUGIN_DIR/cmd/leaselint/helm-run.sh
hooks:
  install: '"$HELM_PLUGIN_DIR/cmd/leaselint/helm-build.sh"'
  update: '"$HELM_PLUGIN_DIR/cmd/leaselint/helm-build.sh"'
