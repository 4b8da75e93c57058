package cli

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/chartutil"

	"github.com/epp-ha/epp-ha/internal/input"
)

func TestBuiltInChartPassesStrictly(t *testing.T) {
	for replicas := range 4 {
		for _, profile := range []string{"standard", "fast", "tolerant"} {
			for _, mode := range []string{"overlap", "exclusive"} {
				values := fmt.Sprintf("replicas=%d,failover.profile=%s,rollout.mode=%s,podDisruptionBudget.enabled=true,provider.name=gke", replicas, profile, mode)
				r := lintJSON(t, "", "--set", values)
				assert.Empty(t, r.Findings, values)
				require.Len(t, r.Workloads, 1, values)
				assert.Equal(t, replicas > 1, r.Workloads[0]["election"], values)
			}
		}
	}
}

func TestChartWaivesOnlyWhatWasChosen(t *testing.T) {
	assert.Equal(t, 2, lintJSON(t, "", "--set", "replicas=3,failover.profile=fast,rollout.mode=exclusive").Summary["waived"])
	assert.Equal(t, []string{"fragile-lease"}, lintJSON(t, "", "--set", "replicas=3,failover.profile=fast,failover.renewDeadline=2s").rules())
	assert.Equal(t, []string{"slow-failover"}, lintJSON(t, "", "--set", "replicas=3,failover.leaseDuration=2m").rules())
}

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
		r := lintJSON(t, "", "--set", set)
		require.Len(t, r.Findings, 1, set)
		assert.Equal(t, want[0], r.Findings[0].Rule, set)
		assert.Contains(t, r.Findings[0].Fix, want[1], set)
		assert.Equal(t, 1, lint("", "--set", set, "--ignore", "active-active").code, set)
	}
}

func TestValuesMergeAsInHelm(t *testing.T) {
	files(t, "a.yaml", "replicas: 2\nfailover: {profile: fast}\nresources: null\n", "b.yaml", "replicas: 4\nfailover: {drainTimeout: 1s}\n", "empty.yaml", "")
	w := lintJSON(t, "", "-f", "a.yaml", "-f", "b.yaml,empty.yaml", "-n", "ml", "--release", "pool").Workloads[0]
	assert.Equal(t, []any{4.0, 3.5, "ml", "pool-epp"}, []any{w["replicas"], w["apiOutageSeconds"], w["namespace"], w["name"]})
	assert.Equal(t, 5.0, lintJSON(t, "replicas: 2", "--set", "replicas=5", "-f", "-").Workloads[0]["replicas"])
	assert.Contains(t, lint("", "--set-string", "replicas=3").stdout, `replicas is "3"`)
}

func TestEveryWayToSetAValue(t *testing.T) {
	files(t, "profile", "tolerant")
	assert.Equal(t, lint("", "--set", "replicas=3,failover.profile=tolerant"), lint("", "--set-json", "replicas=3", "--set-file", "failover.profile=profile"))
	assert.Equal(t, 0, lint("", "--set", "replicas=3", "--kube-version", "v1.27.3-gke.1").code)
	assert.Contains(t, lint("", "--set", "replicas=3", "--kube-version", "1.26").stderr, "needs Kubernetes >=1.27.0-0")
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
		files(t, "base.yaml", base, "prod.yaml", text, "last.yaml", "clusterDomain: a.b")
		found := lintJSON(t, "", "-f", "base.yaml,prod.yaml,last.yaml").Findings
		require.Len(t, found, 1, text)
		assert.Equal(t, want, fmt.Sprint(found[0].File, ":", found[0].Line), text)
		assert.Contains(t, found[0].Template, "epp-ha/")
	}
	files(t, "base.yaml", base+"  renewDeadline: 2s")
	assert.Contains(t, lint("", "-f", "base.yaml", "--set", "replicas=21").stdout, "--set:1: error")
	assert.Contains(t, lint("", "-f", "base.yaml", "-o", "github").stdout, "::warning file=base.yaml,line=2,title=leaselint fragile-lease")
}

func TestAsAnAliasedDependency(t *testing.T) {
	chart, err := input.BuiltIn()
	require.NoError(t, err)
	for values, want := range map[string]string{
		"  replicaCount: 3":           "wrapper/values.yaml:3: error: Chart/pool: replicaCount: the chart has no such key [values]\n  fix: use replicas",
		"  flags: {ha-lease-name: x}": "wrapper/values.yaml:3: error: Chart/pool: flags.ha-lease-name: ",
	} {
		files(t, "wrapper/values.yaml", "pool:\n  replicas: 3\n"+values,
			"wrapper/Chart.yaml", "{apiVersion: v2, name: wrapper, version: 1.0.0, dependencies: [{name: epp-ha, alias: pool, version: '*'}]}")
		_, err = chartutil.Save(chart, "wrapper/charts")
		require.NoError(t, err)
		assert.Contains(t, lint("", ".").stdout, want)
	}
}

func TestAChartThatAwaitsValuesHidesNothing(t *testing.T) {
	otherChart(t, "repo/app/templates/host.yaml", `# {{ required "a host is needed" .Values.host }}`, "repo/account.yaml", account)
	out := lint("", "repo")
	assert.Equal(t, 0, out.code)
	assert.Contains(t, out.stdout, "warning: not checked: it refuses its default values: a host is needed")
	assert.Equal(t, []string{"values"}, lintJSON(t, "", "repo/app").rules())
	assert.Equal(t, []string{"active-active"}, lintJSON(t, "", "repo", "--set", "host=a,count=2").rules())
}

func TestAnotherChartsSchemaIsExplained(t *testing.T) {
	otherChart(t, "repo/app/values.schema.json", `{"additionalProperties": false, "properties": {"count": {}, "b": {"pattern": "^/"}}}`)
	out := lint("", "repo/app", "--set", "b=y,cuont=2").stdout
	assert.Contains(t, out, `b is "y": 'y' does not match pattern '^/'`)
	assert.Contains(t, out, "fix: use count")
}

func TestAnIgnoredPipeIsNamedAndNotRead(t *testing.T) {
	open, writer, err := os.Pipe()
	require.NoError(t, err)
	defer func() { assert.NoError(t, errors.Join(writer.Close(), open.Close())) }()
	var stderr strings.Builder
	assert.Equal(t, 0, Run([]string{"--set", "replicas=3"}, open, io.Discard, &stderr))
	assert.Contains(t, stderr.String(), "checking the built-in chart with these values, and not stdin")
}

func TestPackagedChart(t *testing.T) {
	chart, err := input.BuiltIn()
	require.NoError(t, err)
	archive, err := chartutil.Save(chart, t.TempDir())
	require.NoError(t, err)
	assert.Equal(t, lint("", "--set", "replicas=3"), lint("", "--set", "replicas=3", archive))
}

func otherChart(t *testing.T, more ...string) {
	files(t, append([]string{
		"repo/app/Chart.yaml", "{apiVersion: v2, name: other, version: 1.0.0}",
		"repo/app/values.yaml", "count: 1",
		"repo/app/templates/epp.yaml", `{{- if eq (int .Values.count) 9 }}{{ fail "nine is too many" }}{{ end }}
apiVersion: apps/v1
kind: Deployment
metadata: {name: epp}
spec: {replicas: {{ .Values.count }}, template: {spec: {containers: [{image: llm-d-router-endpoint-picker}]}}}`,
	}, more...)...)
}

func TestAnyChartIsRenderedAndItsTemplateNamed(t *testing.T) {
	otherChart(t)
	assert.Equal(t, 0, lint("", "repo").code)
	assert.Contains(t, lint("", "repo", "--set", "count=2").stdout, "repo/app/templates/epp.yaml:3: error: Deployment/epp: runs 2 replicas")
	assert.Equal(t, "other/templates/epp.yaml", lintJSON(t, "", "repo", "--set", "count=2").Findings[0].Template)
	assert.Contains(t, lint("", "repo/app", "--set", "count=9").stdout, "repo/app/templates/epp.yaml:1: error: Chart/other: nine is too many [values]")
}

func TestRenderedTextIsSplitAsInHelm(t *testing.T) {
	for _, joint := range []string{"---", "--- ", "---\n\n  "} {
		otherChart(t, "repo/app/templates/more.yaml", " "+strings.Repeat(account+joint, 11)+unsafeEPP)
		assert.Equal(t, []string{"active-active"}, lintJSON(t, "", "repo/app").rules(), joint)
		otherChart(t, "repo/app/templates/more.yaml", strings.Repeat(account+joint, 11)+"a: 1\nb: c: d")
		assert.Contains(t, lint("", "repo/app").stderr, "YAML parse error on other/templates/more.yaml", joint)
	}
}

func TestBrokenChartsAreUnusable(t *testing.T) {
	for want, file := range map[string][]string{
		"cannot render this chart":                            {"repo/app/templates/bad.yaml", "{{ end }}"},
		"bad.yaml as rendered: Deployment/epp: spec.replicas": {"repo/app/templates/bad.yaml", strings.Replace(unsafeEPP, "2", "two", 1)},
		"needs Kubernetes <1.30.0":                            {"repo/app/Chart.yaml", "{apiVersion: v2, name: other, version: 1.0.0, kubeVersion: <1.30.0}"},
		"helm dependency build":                               {"repo/app/Chart.yaml", "{apiVersion: v2, name: other, version: 1.0.0, dependencies: [{name: db}]}"},
		"not a valid schema":                                  {"repo/app/values.schema.json", "{"},
	} {
		otherChart(t, file...)
		out := lint("", "repo/app")
		assert.Equal(t, 2, out.code, want)
		assert.Contains(t, out.stderr, want)

		require.NoError(t, os.WriteFile("repo/epp.yaml", []byte(unsafeEPP), 0o600))
		out = lint("", "repo")
		assert.Equal(t, 1, out.code, "found in a folder, it hides nothing: "+want)
		assert.Contains(t, out.stdout, "repo/app/Chart.yaml:1: warning: not checked: ")
	}
}

func TestSchemasAndValuesAreNeverFetched(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a file was fetched") }))
	defer server.Close()
	otherChart(t, "repo/app/values.schema.json", fmt.Sprintf(`{"$ref": %q}`, server.URL))
	out := lint("", "repo/app", "--set", "count=2")
	assert.Equal(t, 1, out.code)
	assert.Contains(t, out.stdout, "nothing is fetched")
	assert.Contains(t, lint("", "-f", server.URL).stderr, "local files only")
	assert.Equal(t, 2, lint("", "--set-file", "pluginsConfig="+server.URL).code)
}

func TestMain(m *testing.M) {
	// The program needs no helm, nor anything else on the PATH.
	_ = os.Unsetenv("PATH")
	m.Run()
}
