package cli_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/chartutil"

	"github.com/epp-ha/epp-ha/internal/input"
	"github.com/epp-ha/epp-ha/test/clitest"
	"github.com/epp-ha/epp-ha/test/filetest"
)

func TestBuiltInChartPassesStrictly(t *testing.T) {
	for replicas := range 4 {
		for _, profile := range []string{"standard", "fast", "tolerant"} {
			for _, mode := range []string{"overlap", "exclusive"} {
				values := fmt.Sprintf("replicas=%d,failover.profile=%s,rollout.mode=%s,podDisruptionBudget.enabled=true,provider.name=gke", replicas, profile, mode)
				r := clitest.JSON(t, "", "--set", values)
				assert.Empty(t, r.Findings, values)
				require.Len(t, r.Workloads, 1, values)
				assert.Equal(t, replicas > 1, r.Workloads[0]["election"], values)
			}
		}
	}
}

func TestChartWaivesOnlyWhatWasChosen(t *testing.T) {
	assert.Equal(t, 2, clitest.JSON(t, "", "--set", "replicas=3,failover.profile=fast,rollout.mode=exclusive").Summary["waived"])
	assert.Equal(t, []string{"fragile-lease"}, clitest.JSON(t, "", "--set", "replicas=3,failover.profile=fast,failover.renewDeadline=2s").Rules())
	assert.Equal(t, []string{"slow-failover"}, clitest.JSON(t, "", "--set", "replicas=3,failover.leaseDuration=2m").Rules())
}

func TestAChartThatAwaitsValuesHidesNothing(t *testing.T) {
	otherChart(t, "repo/app/templates/host.yaml", `# {{ required "a host is needed" .Values.host }}`, "repo/account.yaml", account)
	out := clitest.Run("", "repo")
	assert.Equal(t, 0, out.Code)
	assert.Contains(t, out.Stdout, "warning: not checked: it refuses its default values: a host is needed")
	assert.Equal(t, []string{"values"}, clitest.JSON(t, "", "repo/app").Rules())
	assert.Equal(t, []string{"active-active"}, clitest.JSON(t, "", "repo", "--set", "host=a,count=2").Rules())
}

func TestAnotherChartsSchemaIsExplained(t *testing.T) {
	otherChart(t, "repo/app/values.schema.json", `{"additionalProperties": false, "properties": {"count": {}, "b": {"pattern": "^/"}}}`)
	out := clitest.Run("", "repo/app", "--set", "b=y,cuont=2").Stdout
	assert.Contains(t, out, `b is "y": 'y' does not match pattern '^/'`)
	assert.Contains(t, out, "fix: use count")
}

func TestPackagedChart(t *testing.T) {
	chart, err := input.BuiltIn()
	require.NoError(t, err)
	archive, err := chartutil.Save(chart, t.TempDir())
	require.NoError(t, err)
	assert.Equal(t, clitest.Run("", "--set", "replicas=3"), clitest.Run("", "--set", "replicas=3", archive))
}

func otherChart(t *testing.T, more ...string) {
	filetest.InNewFolder(t, append([]string{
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
	assert.Equal(t, 0, clitest.Run("", "repo").Code)
	assert.Contains(t, clitest.Run("", "repo", "--set", "count=2").Stdout, "repo/app/templates/epp.yaml:3: error: Deployment/epp: runs 2 replicas")
	assert.Equal(t, "other/templates/epp.yaml", clitest.JSON(t, "", "repo", "--set", "count=2").Findings[0].Template)
	assert.Contains(t, clitest.Run("", "repo/app", "--set", "count=9").Stdout, "repo/app/templates/epp.yaml:1: error: Chart/other: nine is too many [values]")
}

func TestRenderedTextIsSplitAsInHelm(t *testing.T) {
	for _, joint := range []string{"---", "--- ", "---\n\n  "} {
		otherChart(t, "repo/app/templates/more.yaml", " "+strings.Repeat(account+joint, 11)+unsafeEPP)
		assert.Equal(t, []string{"active-active"}, clitest.JSON(t, "", "repo/app").Rules(), joint)
		otherChart(t, "repo/app/templates/more.yaml", strings.Repeat(account+joint, 11)+"a: 1\nb: c: d")
		assert.Contains(t, clitest.Run("", "repo/app").Stderr, "YAML parse error on other/templates/more.yaml", joint)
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
		out := clitest.Run("", "repo/app")
		assert.Equal(t, 2, out.Code, want)
		assert.Contains(t, out.Stderr, want)

		filetest.Write(t, "repo/epp.yaml", unsafeEPP)
		out = clitest.Run("", "repo")
		assert.Equal(t, 1, out.Code, "found in a folder, it hides nothing: "+want)
		assert.Contains(t, out.Stdout, "repo/app/Chart.yaml:1: warning: not checked: ")
	}
}

func TestSchemasAndValuesAreNeverFetched(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a file was fetched") }))
	defer server.Close()
	otherChart(t, "repo/app/values.schema.json", fmt.Sprintf(`{"$ref": %q}`, server.URL))
	out := clitest.Run("", "repo/app", "--set", "count=2")
	assert.Equal(t, 1, out.Code)
	assert.Contains(t, out.Stdout, "nothing is fetched")
	assert.Contains(t, clitest.Run("", "-f", server.URL).Stderr, "local files only")
	assert.Equal(t, 2, clitest.Run("", "--set-file", "pluginsConfig="+server.URL).Code)
}
