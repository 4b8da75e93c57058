package cli

import (
	"fmt"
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
	assert.Contains(t, lint("", "repo/app", "--set", "count=9").stdout, "repo/app/templates/epp.yaml:1: error: Chart/other: nine is too many [values]")
}

func TestRenderedTextIsSplitAsInHelm(t *testing.T) {
	for _, joint := range []string{"---", "--- ", "---\n\n  "} {
		otherChart(t, "repo/app/templates/more.yaml", " "+strings.Repeat(account+joint, 11)+unsafeEPP)
		assert.Equal(t, []string{"active-active"}, lintJSON(t, "", "repo/app").rules(), joint)
		otherChart(t, "repo/app/templates/more.yaml", strings.Repeat(account+joint, 11)+"a: 1\nb: c: d")
		line := 2 + 11*strings.Count(account+joint, "\n")
		assert.Contains(t, lint("", "repo/app").stderr, fmt.Sprintf("more.yaml as rendered:%d: ", line), joint)
	}
}

func TestBrokenChartsAreUnusable(t *testing.T) {
	for want, file := range map[string][]string{
		"cannot render this chart": {"repo/app/templates/bad.yaml", "{{ end }}"},
		"bad.yaml as rendered:2":   {"repo/app/templates/bad.yaml", "a: 1\nb: c: d"},
		"helm dependency build":    {"repo/app/Chart.yaml", "{apiVersion: v2, name: other, version: 1.0.0, dependencies: [{name: db}]}"},
		"not a valid schema":       {"repo/app/values.schema.json", "{"},
	} {
		otherChart(t, file...)
		out := lint("", "repo/app")
		assert.Equal(t, 2, out.code, want)
		assert.Contains(t, out.stderr, want)
	}
}

func TestRemoteSchemaIsNeverFetched(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the schema was fetched") }))
	defer server.Close()
	otherChart(t, "repo/app/values.schema.json", fmt.Sprintf(`{"$ref": %q}`, server.URL))
	out := lint("", "repo/app", "--set", "count=2")
	assert.Equal(t, 1, out.code)
	assert.Contains(t, out.stderr, "nothing is fetched")
}

func TestMain(m *testing.M) {
	// The program needs no helm, nor anything else on the PATH.
	_ = os.Unsetenv("PATH")
	m.Run()
}
