package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

const (
	oldValues = `
httpRoute: {create: true}
router:
  modelServers: {matchLabels: {app: pool}}
  epp:
    image: {registry: localhost, tag: v1.0.0, pullPolicy: Never}
    resources: {requests: {cpu: 100m, memory: 128Mi}}
    podSecurityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
    securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}`
	newValues = `
replicas: 3
modelServers: {matchLabels: {app: pool}}
image: {repository: localhost/llm-d-router-endpoint-picker, pullPolicy: Never}`
)

func TestMigrationFromTheUpstreamChart(t *testing.T) {
	r, folder := rig.New(t), t.TempDir()
	t.Cleanup(func() { _, _ = rig.Try("", "helm", "uninstall", "pool-ha", "-n", r.Namespace) })
	require.NoError(t, os.CopyFS(filepath.Join(folder, "upstream"), os.DirFS(filepath.Join(upstreamModule(t), "config/charts"))))
	require.NoError(t, os.Symlink(rig.Path("charts"), filepath.Join(folder, "charts")))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "old-values.yaml"), []byte(oldValues), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "pool-values.yaml"), []byte(newValues), 0o600))
	run := func(script string) { r.Shell("cd '" + folder + "'\n" + script) }
	step := func(text string) { run(rig.Documented(t, "docs/migration.md", text)) }
	routes := func() string { return r.Kubectl("get", "httproutes", "-o", "jsonpath={..backendRefs[*].name}") }

	run(`helm dependency build --skip-refresh upstream/llm-d-router-gateway
		helm install pool upstream/llm-d-router-gateway -f old-values.yaml --wait`)
	lossless(t, r.Probe(), "the old EPP", func() { step("helm install pool-ha") })
	lossless(t, r.ProbeOf("pool-ha-epp"), "the new EPP", func() {
		step("kubectl patch httproute")
		assert.Equal(t, "pool-ha", routes())
		step("helm upgrade pool-ha")
		assert.Equal(t, "pool-ha pool-ha", routes())
		step("helm uninstall pool")
		assert.Equal(t, "pool-ha", routes())
	})
}
