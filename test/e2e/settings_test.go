package e2e

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

func TestAPIServerAcceptsEveryExample(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	for _, folder := range []string{"charts/epp-ha/ci", "examples"} {
		files, err := filepath.Glob(rig.Path(folder + "/*-values.yaml"))
		require.NoError(t, err)
		require.NotEmpty(t, files)
		for _, file := range files {
			documents := strings.Split(rig.Run(t, "helm", "template", rig.Pool, r.Chart, "-n", r.Namespace, "-f", file), "\n---\n")
			// No module serves Google's CRDs; test/render holds those objects to their published limits.
			documents = slices.DeleteFunc(documents, regexp.MustCompile(`(?m)^apiVersion: \w+\.(gke\.io|googleapis\.com)/`).MatchString)
			_, err := rig.Try(strings.Join(documents, "\n---\n"), "kubectl", "apply", "-f", "-",
				"--server-side", "--dry-run=server", "--validate=strict", "--warnings-as-errors")
			assert.NoError(t, err, file)
		}
	}
}

func TestTLSFromASecret(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Upgrade("--set=tls.secretName=own")
	r.Shell(`cd ` + t.TempDir() + `
		openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=own-certificate -keyout key -out cert
		kubectl create secret tls own --key key --cert cert`)
	r.Settle()
	r.Probe().Steady()
	r.Start("certificate", r.Leader().Status.PodIP).Printed("CN=own-certificate")
}

func TestTracingAddressExpands(t *testing.T) {
	t.Parallel()
	needOwnCluster(t)
	r := rig.New(t)
	r.Upgrade(quick, "--set=tracing.enabled=true,tracing.otelExporterEndpoint=http://$(HOST_IP):4317", "--wait",
		`--set-json=env=[{"name":"HOST_IP","valueFrom":{"fieldRef":{"fieldPath":"status.hostIP"}}}]`)
	leader := r.Leader()
	assert.Contains(t, r.Inspect(leader, "epp"), "OTEL_EXPORTER_OTLP_ENDPOINT=http://"+leader.Status.HostIP+":4317")
}
