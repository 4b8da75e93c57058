package cli_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/chartutil"

	"github.com/epp-ha/epp-ha/internal/cli"
	"github.com/epp-ha/epp-ha/internal/input"
	"github.com/epp-ha/epp-ha/test/clitest"
	"github.com/epp-ha/epp-ha/test/filetest"
)

func TestRefusedValuesNameTheirReplacement(t *testing.T) {
	for set, want := range map[string][2]string{
		"replica=3":                                     {"values", "use replicas"},
		"replicaCount=3":                                {"values", "use replicas"},
		"failover.profiel=fast":                         {"values", "use failover.profile"},
		"router.epp.replicas=3":                         {"values", "use replicas"},
		"router.modelServers.matchLabels.app=x":         {"values", "use modelServers.matchLabels"},
		"router.epp.image.registry=x":                   {"values", "use image.repository"},
		"inferenceExtension.replicas=3":                 {"values", "use replicas"},
		"inferencePool.modelServerType=vllm":            {"values", "use modelServers.type"},
		"zzz=1":                                         {"values", "remove it"},
		"failover.leaseDuration=5s":                     {"values", "lengthen the lease"},
		"haMode=active-active":                          {"active-active", "remove it"},
		"router.epp.haMode=active-active":               {"active-active", "remove it"},
		"router.epp.flags.ha-enable-leader-election=no": {"active-active", "remove it"},
		"flags.ha-enable-leader-election=false":         {"active-active", "remove it"},
		"env[0].name=REVISION":                          {"active-active", "use another name"},
	} {
		r := clitest.JSON(t, "", "--set", set)
		require.Len(t, r.Findings, 1, set)
		assert.Equal(t, want[0], r.Findings[0].Rule, set)
		assert.Contains(t, r.Findings[0].Fix, want[1], set)
		assert.Equal(t, 1, clitest.Run("", "--set", set, "--ignore", "active-active").Code, set)
	}
}

func TestValuesMergeAsInHelm(t *testing.T) {
	filetest.InNewFolder(t, "a.yaml", "replicas: 2\nfailover: {profile: fast}\nresources: null\n", "b.yaml", "replicas: 4\nfailover: {drainTimeout: 1s}\n", "empty.yaml", "")
	w := clitest.JSON(t, "", "-f", "a.yaml", "-f", "b.yaml,empty.yaml", "-n", "ml", "--release", "pool").Workloads[0]
	assert.Equal(t, []any{4.0, 3.5, "ml", "pool-epp"}, []any{w["replicas"], w["apiOutageSeconds"], w["namespace"], w["name"]})
	assert.Equal(t, 5.0, clitest.JSON(t, "replicas: 2", "--set", "replicas=5", "-f", "-").Workloads[0]["replicas"])
	assert.Contains(t, clitest.Run("", "--set-string", "replicas=3").Stdout, `replicas is "3"`)
}

func TestEveryWayToSetAValue(t *testing.T) {
	filetest.InNewFolder(t, "profile", "tolerant")
	assert.Equal(t, clitest.Run("", "--set", "replicas=3,failover.profile=tolerant"), clitest.Run("", "--set-json", "replicas=3", "--set-file", "failover.profile=profile"))
	assert.Equal(t, 0, clitest.Run("", "--set", "replicas=3", "--kube-version", "v1.27.3-gke.1").Code)
	assert.Contains(t, clitest.Run("", "--set", "replicas=3", "--kube-version", "1.26").Stderr, "needs Kubernetes >=1.27.0-0")
}

func TestRefusalsPointAtTheUsersLine(t *testing.T) {
	const base = "# mine\nreplicas: 3\nfailover:\n  profile: fast\n"
	for text, want := range map[string]string{
		"\nreplicas: 21":                          "prod.yaml:2",
		"tls: {}\nfailover:\n  profiel: fast":     "prod.yaml:3",
		"router:\n  epp:\n    replicas: 3":        "prod.yaml:3",
		"flags:\n  v: 2\n  ha-lease-name: x":      "prod.yaml:3",
		"env:\n  - name: A\n  - name: 1":          "prod.yaml:3",
		"tls: {}\nfailover:\n  renewDeadline: 1m": "prod.yaml:2", // the chart names the lease, which is a default
	} {
		filetest.InNewFolder(t, "base.yaml", base, "prod.yaml", text, "last.yaml", "clusterDomain: a.b")
		found := clitest.JSON(t, "", "-f", "base.yaml,prod.yaml,last.yaml").Findings
		require.Len(t, found, 1, text)
		assert.Equal(t, want, fmt.Sprint(found[0].File, ":", found[0].Line), text)
		assert.Contains(t, found[0].Template, "epp-ha/")
	}
	filetest.InNewFolder(t, "base.yaml", base+"  renewDeadline: 2s")
	assert.Contains(t, clitest.Run("", "-f", "base.yaml", "--set", "replicas=21").Stdout, "--set:1: error")
	assert.Contains(t, clitest.Run("", "-f", "base.yaml", "-o", "github").Stdout, "::warning file=base.yaml,line=2,title=leaselint fragile-lease")
}

func TestAsAnAliasedDependency(t *testing.T) {
	chart, err := input.BuiltIn()
	require.NoError(t, err)
	for values, want := range map[string]string{
		"  replicaCount: 3":           "wrapper/values.yaml:3: error: Chart/pool: replicaCount: the chart has no such key [values]\n  fix: use replicas",
		"  flags: {ha-lease-name: x}": "wrapper/values.yaml:3: error: Chart/pool: flags.ha-lease-name: ",
	} {
		filetest.InNewFolder(t, "wrapper/values.yaml", "pool:\n  replicas: 3\n"+values,
			"wrapper/Chart.yaml", "{apiVersion: v2, name: wrapper, version: 1.0.0, dependencies: [{name: epp-ha, alias: pool, version: '*'}]}")
		_, err = chartutil.Save(chart, "wrapper/charts")
		require.NoError(t, err)
		assert.Contains(t, clitest.Run("", ".").Stdout, want)
	}
}

func TestAnIgnoredPipeIsNamedAndNotRead(t *testing.T) {
	open, writer, err := os.Pipe()
	require.NoError(t, err)
	defer func() { assert.NoError(t, errors.Join(writer.Close(), open.Close())) }()
	var stderr strings.Builder
	assert.Equal(t, 0, cli.Run([]string{"--set", "replicas=3"}, open, io.Discard, &stderr))
	assert.Contains(t, stderr.String(), "checking the built-in chart with these values, and not stdin")
}
