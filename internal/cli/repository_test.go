package cli

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func controller(replicas int, args string) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: c}
spec:
  replicas: %d
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: c}}
    spec:
      containers: [{name: m, image: fluxcd/helm-controller, args: [%s], envFrom: [{configMapRef: {name: c}}]}]
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}
`, replicas, args)
}

func leaseRights(verbs string) string {
	return `apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: elect}
rules: [{apiGroups: [coordination.k8s.io], resources: [leases], verbs: [` + verbs + `]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: elect}
roleRef: {kind: Role, name: elect}
subjects: [{kind: ServiceAccount, name: default}]
`
}

const (
	autoscaler = "{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: c}, spec: {maxReplicas: 4, scaleTargetRef: {kind: Deployment, name: c}}}"
	tightPDB   = "{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: c}, spec: {minAvailable: 9, selector: {matchLabels: {app: c}}}}"
)

var (
	elects, alone  = controller(2, "--enable-leader-election"), controller(1, "")
	enough, tooFew = leaseRights("get, create, update"), leaseRights("get")
)

// places lists the findings as "file:line severity rule".
func places(t *testing.T, args ...string) (found []string) {
	t.Helper()
	for _, f := range lintJSON(t, "", args...).Findings {
		found = append(found, fmt.Sprintf("%s:%d %s %s", filepath.ToSlash(f.File), f.Line, f.Severity, f.Rule))
	}
	return found
}

type layout struct{ files, want []string }

func checkLayouts(t *testing.T, layouts map[string]layout) {
	for name, l := range layouts {
		t.Run(name, func(t *testing.T) {
			files(t, l.files...)
			assert.Equal(t, l.want, places(t, "."))
		})
	}
}

func TestEnvironmentsAreJudgedApart(t *testing.T) {
	lacksRights := func(file string) []string { return []string{file + ":1 error lease-rbac"} }
	checkLayouts(t, map[string]layout{
		"a folder each": {[]string{"dev/d.yaml", elects, "dev/r.yaml", enough, "prod/d.yaml", elects, "prod/r.yaml", tooFew}, lacksRights("prod/d.yaml")},
		"a file each":   {[]string{"dev.yaml", elects + "---\n" + enough, "prod.yaml", elects + "---\n" + tooFew}, lacksRights("prod.yaml")},
		"by kind first": {
			[]string{"apps/dev/d.yaml", elects, "apps/prod/d.yaml", elects, "rbac/dev/r.yaml", enough, "rbac/prod/r.yaml", tooFew},
			lacksRights("apps/prod/d.yaml"),
		},
		"by kind, for one only": {
			[]string{"apps/dev/d.yaml", alone, "apps/prod/d.yaml", alone, "scaling/prod/hpa.yaml", autoscaler},
			[]string{"apps/prod/d.yaml:1 error active-active"},
		},
		"nested": {
			[]string{"dev/d.yaml", elects, "dev/r.yaml", enough, "prod/r.yaml", tooFew, "prod/eu/d.yaml", elects, "prod/us/d.yaml", alone},
			lacksRights("prod/eu/d.yaml"),
		},
		"one names its namespace": {
			[]string{"dev/all.yaml", elects + "---\n" + enough, "prod/all.yaml", strings.ReplaceAll(elects+"---\n"+tooFew, "metadata: {name", "metadata: {namespace: prod, name")},
			lacksRights("prod/all.yaml"),
		},
		"shared rights":    {[]string{"common/r.yaml", enough, "dev/d.yaml", elects, "prod/d.yaml", elects}, nil},
		"shared workload":  {[]string{"d.yaml", elects, "a/r.yaml", enough, "b/r.yaml", tooFew, "c/r.yaml", tooFew}, lacksRights("d.yaml")},
		"a bundle as well": {[]string{"app/d.yaml", elects, "dist/all.yaml", elects + "---\n" + enough, "rbac/r.yaml", enough}, nil},
		"autoscaler":       {[]string{"dev/d.yaml", alone, "prod/d.yaml", elects, "prod/r.yaml", enough, "prod/more/hpa.yaml", autoscaler}, nil},
		"no clash":         {[]string{"app/d.yaml", alone, "scaling/hpa.yaml", autoscaler}, []string{"app/d.yaml:1 error active-active"}},
	})
}

func TestTheWholeGetsTheFindingsOfItsParts(t *testing.T) {
	files(t, "a/d.yaml", elects, "a/r.yaml", enough, "a/pdb.yaml", tightPDB, "b/d.yaml", elects, "c/d.yaml", alone, "c/hpa.yaml", autoscaler, "d/d.yaml", alone)
	var parts []string
	for _, part := range []string{"a", "b", "c", "d"} {
		parts = append(parts, places(t, part)...)
	}
	require.GreaterOrEqual(t, len(parts), 2)
	assert.Equal(t, parts, places(t, "."))
	assert.Equal(t, parts, places(t, "d", "c", "b", "a"))
	assert.Contains(t, lint("", ".").stdout, "4 recognised workloads in 12 objects and 4 environments")
}

func TestKustomizationsAreBuilt(t *testing.T) {
	const patch = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: c}, spec: {replicas: 3, template: {spec: {containers: [{name: m, image: fluxcd/helm-controller:v1}]}}}}"
	overlay := func(base, kustomization string, more ...string) []string {
		return append([]string{
			"base/kustomization.yaml", "resources: [d.yaml]", "base/d.yaml", enough + "---\n" + base,
			"prod/kustomization.yaml", kustomization, "prod/patches/p.yaml", patch,
		}, more...)
	}
	const patched = "resources: [../base]\npatches: [{path: patches/p.yaml}]\n"
	checkLayouts(t, map[string]layout{
		"a patch is not judged": {overlay(elects, patched), nil},
		"the result is":         {overlay(alone, patched+"namePrefix: prod-"), []string{"base/d.yaml:12 error active-active"}},
		"a base is not":         {overlay(controller(3, ""), "bases: [../base]\nreplicas: [{name: c, count: 1}]\ncrds: []", "prod/patches/p.yaml", ""), nil},
		"nor an unused patch":   {overlay(elects, patched, "prod/old.yaml", patch), nil},
		"nor a component":       {overlay(elects, patched, "ha/kustomization.yaml", "kind: Component\npatches: [{path: p.yaml}]", "ha/p.yaml", patch), nil},
		"a failed build": {
			overlay(elects, "resources: [../base, missing.yaml]\npatchesStrategicMerge: [patches/p.yaml]"),
			[]string{"prod/kustomization.yaml:1 warning unchecked"},
		},
		"a plugin": {
			overlay(elects, patched+"generators: [g.yaml]", "prod/g.yaml", "{apiVersion: a.b/v1, kind: Secrets, metadata: {name: s}}"),
			[]string{"prod/kustomization.yaml:1 warning unchecked"},
		},
		"a cycle": {
			[]string{"a/kustomization.yaml", "resources: [../b]", "b/kustomization.yaml", "resources: [../a]", "account.yaml", account},
			[]string{"a/kustomization.yaml:1 warning unchecked", "b/kustomization.yaml:1 warning unchecked"},
		},
		"a broken resource": {
			overlay(elects, patched, "base/d.yaml", account+"a: b: c", "account.yaml", account),
			[]string{"base/d.yaml:4 error unchecked", "base/kustomization.yaml:1 warning unchecked", "prod/kustomization.yaml:1 warning unchecked"},
		},
	})

	files(t, overlay(alone, patched+"nameSuffix: -prod", "dev/kustomization.yaml", "resources: [../base]\nnameSuffix: -dev")...)
	out := lint("", ".").stdout
	assert.Contains(t, out, "(from prod/kustomization.yaml) [active-active]")
	assert.Contains(t, out, "2 environments")
	assert.Equal(t, lint("", "prod"), lint("", "prod/kustomization.yaml"))
}

func TestKustomizeOpensNoConnectionAndRunsNoProgram(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a file was fetched") }))
	defer server.Close()
	programs := t.TempDir()
	for _, name := range []string{"git", "helm"} {
		require.NoError(t, os.WriteFile(filepath.Join(programs, name), []byte("#!/bin/sh\n: >"+programs+"/ran\n"), 0o700))
	}
	t.Setenv("PATH", programs)
	for _, text := range []string{
		"resources: [URL/a.yaml]", "bases: ['git@127.0.0.1:a/b.git']", "components: ['file:///a/b']", "resources: [../remote]",
		"patches: [{path: URL/p.yaml}]", "configMapGenerator: [{name: a, files: [URL/a]}]", "openapi: {path: URL/a}",
		"transformers: ['{apiVersion: builtin, kind: PatchTransformer, metadata: {name: a}, path: \"URL/p.yaml\"}']",
		"helmCharts: [{name: a, repo: URL}]",
	} {
		files(t, "repo/app/kustomization.yaml", strings.ReplaceAll(text, "URL", server.URL), "repo/account.yaml", account,
			"repo/remote/kustomization.yaml", "resources: ['ssh://127.0.0.1/a/b']")
		assert.Equal(t, []string{"repo/app/kustomization.yaml:1 warning unchecked"}, places(t, "repo", "--exclude", "remote"), text)
		assert.Equal(t, 2, lint("", "repo/app").code, text)
	}
	assert.NoFileExists(t, programs+"/ran")
}

func TestInlineValuesAreChecked(t *testing.T) {
	const (
		release = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: pool, namespace: ml}\nspec:\n"
		flux    = release + "  chart: {spec: {chart: ./charts/epp-ha}}\n"
		app     = "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: pool}\nspec:\n"
		argo    = app + "  source:\n    chart: epp-ha\n    helm:\n"
		unsafe  = "  values:\n    replicas: 3\n    flags: {ha-enable-leader-election: false}\n"
		oci     = "{apiVersion: source.toolkit.fluxcd.io/v1, kind: OCIRepository, metadata: {name: src}, spec: {url: 'oci://example.com/epp-ha'}}"
	)
	one := func(text string, want ...string) layout { return layout{[]string{"r.yaml", text}, want} }
	checkLayouts(t, map[string]layout{
		"Flux":          one(flux+unsafe, "r.yaml:8 error active-active"),
		"no values":     one(flux),
		"another chart": one(release + "  chart: {spec: {chart: podinfo}}\n" + unsafe),
		"chartRef":      {[]string{"r.yaml", release + "  chartRef: {name: src}\n" + unsafe, "s.yaml", oci}, []string{"r.yaml:8 error active-active"}},
		"a warning":     one(flux+"  values: {replicas: 3, failover: {leaseDuration: 2m}}", "r.yaml:1 warning slow-failover"),
		"a placeholder": one(flux+"  values:\n    replicas: ${REPLICAS}", "r.yaml:1 warning unchecked"),
		"and a fault":   one(flux+"  values:\n    replicas: ${REPLICAS}\n    pdb: true", "r.yaml:8 error values", "r.yaml:1 warning unchecked"),
		"valuesFrom":    one(flux+"  valuesFrom: [{name: more}]\n  values: {serviceAccount: {create: false}}", "r.yaml:7 warning values"),
		"kustomized":    {[]string{"r.yaml", "# mine\n" + flux + unsafe, "kustomization.yaml", "resources: [r.yaml]"}, []string{"r.yaml:9 error active-active"}},
		"Argo CD text":  one(argo+"      values: |\n        replicas: 3\n        haMode: both\n", "r.yaml:10 error active-active"),
		"valuesObject":  one(argo+"      values: 'haMode: both'\n      valuesObject:\n        replicas: 21\n", "r.yaml:10 error values"),
		"parameters":    one(argo+"      values: 'replicas: 2'\n      parameters: [{name: replicas, value: '21'}]\n", "r.yaml:9 error values"),
		"a comma":       one(argo + "      parameters: [{name: podAnnotations.a, value: '1,2', forceString: true}]\n"),
		"sources":       one(app+"  sources:\n    - ref: values\n    - path: charts/epp-ha\n      helm: {valuesObject: {replica: 3}}", "r.yaml:8 error values"),
	})
	assert.Equal(t, 2, lint(flux+"  values:\n    replicas: ${REPLICAS}").code, "when named")
	assert.Subset(t, lintJSON(t, flux+"  targetNamespace: ai\n  values: {replicas: 3}").Workloads[0], map[string]any{"namespace": "ai", "name": "ai-pool-epp"})
	assert.Contains(t, lint(release+"  chart: {spec: {chart: podinfo}}").stdout, "stdin:1: not checked: HelmRelease/pool: its chart, podinfo, is not fetched")
}

func TestWhatCannotBeCheckedHidesNothing(t *testing.T) {
	const named, warns, fails = "", "warning", "error"
	replicas := func(value string) string { return strings.Replace(alone, "replicas: 1", "replicas: "+value, 1) }
	for name, c := range map[string]struct{ file, text, severity string }{
		"Jinja":               {"x.yaml", "{% if x %}\na: 1\n{% endif %}", named},
		"other broken YAML":   {"x.yaml", "a: b: c", named},
		"JSON with comments":  {"x.json", "{\n// why\n\"a\": 1,\n}", named},
		"a commented object":  {"x.json", "{\n// why\n\"apiVersion\": \"v1\"\n}", warns},
		"a variable":          {"x.yaml", replicas("${REPLICAS}"), warns},
		"a quoted template":   {"x.yaml", replicas(`"{{ replicas }}"`), warns},
		"a Go template":       {"x.yaml", replicas("{{ .Values.replicas }}"), warns},
		"a block variable":    {"x.yaml", replicas("1\n${MORE}"), warns},
		"a kind's case":       {"x.yaml", strings.Replace(alone, "Deployment", "deployment", 1), warns},
		"a kind's spelling":   {"x.yaml", strings.Replace(alone, "Deployment", "Deploymnet", 1), warns},
		"a release's case":    {"x.yaml", "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: Helmrelease}", warns},
		"the wrong group":     {"x.yaml", strings.Replace(alone, "apps/v1", "v1", 1), warns},
		"a broken manifest":   {"x.yaml", replicas("a: b"), fails},
		"the wrong type":      {"x.yaml", replicas("two"), fails},
		"a bystanding string": {"x.yaml", strings.Replace(replicas("two"), "args: [", `args: ["${HOME}", "{{ x }}"`, 1), fails},
	} {
		t.Run(name, func(t *testing.T) {
			files(t, "deploy/epp.yaml", unsafeEPP, c.file, c.text)
			r, out := lintJSON(t, "", "."), lint("", ".")
			assert.Equal(t, "active-active", r.Findings[0].Rule)
			assert.Equal(t, 1, r.Summary["unchecked"])
			assert.Regexp(t, `(?m)^`+c.file+`:\d+: `+c.severity+`.*not checked: `, out.stdout)
			assert.Equal(t, c.severity != named, len(r.Findings) == 2)
			assert.Equal(t, c.severity == fails, out.code == 2)
			assert.Equal(t, 2, lint("", "deploy", c.file).code, "when named")
			assert.Equal(t, lint("", "deploy"), lint("", ".", "--exclude", "x.*"))
		})
	}
}

func TestExclude(t *testing.T) {
	files(t, "account.yaml", account, "a/testdata/epp.yaml", unsafeEPP)
	whole, err := filepath.Abs(".")
	require.NoError(t, err)
	for glob, code := range map[string]int{"testdata": 0, "./a/": 0, "a/**": 0, "**/epp.yaml": 0, "a/*/*.yaml": 0, "test": 1, "a/*.yaml": 1} {
		assert.Equal(t, code, lint("", ".", "--exclude", glob).code, glob)
		assert.Equal(t, code, lint("", whole, "--exclude", glob).code, glob)
	}
	assert.Equal(t, 1, lint("", "a/testdata", "--exclude", "testdata").code, "a named path is read")
}

func TestALinkedFileCountsWhereItIsLinked(t *testing.T) {
	files(t, "dev/d.yaml", elects, "dev/r.yaml", enough, "prod/d.yaml", elects)
	require.NoError(t, os.Symlink("../dev/r.yaml", "prod/r.yaml"))
	require.NoError(t, os.Symlink("prod", "live"))
	assert.Empty(t, places(t, "."))
	assert.Contains(t, lint("", ".").stdout, "live:1: not checked: a link to a folder")
	assert.Len(t, lintJSON(t, "", "live").Workloads, 1)
}
