package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epp-ha/epp-ha/test/clitest"
	"github.com/epp-ha/epp-ha/test/filetest"
)

func TestUnusableInputNeverPasses(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	filetest.InNewFolder(t, "values.yaml", "replicas: 3", "list.yaml", "- 1", "good.yaml", account, "folder/notes.txt", "", "bomb.yaml", bomb, "bad.tgz", "x")
	for _, c := range []struct {
		stdin string
		args  []string
		want  string
	}{
		{"", nil, "stdin:1: no Kubernetes object found; it is empty"},
		{"# nothing\n---\n", nil, "no Kubernetes object"},
		{"{apiVersion: v1, kind: List, items: []}", nil, "no Kubernetes object"},
		{"", []string{"good.yaml", "values.yaml"}, "values.yaml:1: no Kubernetes object found; if it holds Helm values, pass it with -f"},
		{"", []string{"folder"}, "folder:1: no Kubernetes object"},
		{"", []string{"missing.yaml"}, "missing.yaml: no such file"},
		{"", []string{"bad.tgz"}, "bad.tgz:1: cannot load this chart"},
		{account + "---\na: 1\nb: c: d\n", nil, "stdin:6: mapping values are not allowed"},
		{"a: {{ .Values.a }\n", nil, "name the chart's folder"},
		{account + "---\na:\n\tb: 1\n", nil, "line 6 is indented with a tab"},
		{account + "---\na: 1\nb:\u00a02\nc: 3\n", nil, "line 6 has a no-break space"},
		{"```yaml\n" + account + "```\n", nil, "line 1 is a Markdown fence"},
		{account + "<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> b\n", nil, "line 4 opens a merge conflict"},
		{account + "\x00", nil, "line 4 has a control character"},
		{account + "---\n" + strings.Replace(unsafeEPP, "replicas: 2", "replicas: two", 1), nil, "stdin:10: Deployment/epp: spec.replicas takes a whole number"},
		{unsafeEPP + "          args: [--tracing,\n            off]\n", nil, "stdin:11: Deployment/epp: spec.template.spec.containers.args takes text"},
		{account + "---\n" + strings.Replace(unsafeEPP, "apiVersion", "apiversion", 1), nil, "stdin:5: Deployment/epp: epp lacks its apiVersion or kind"},
		{account + "---\n" + strings.Replace(unsafeEPP, "kind", "Kind", 1), nil, "stdin:5: epp lacks its apiVersion or kind"},
		{bomb, nil, "excessive aliasing"},
		{"", []string{"-f", "bomb.yaml"}, "excessive aliasing"},
		{"a: &a [*a]", nil, "contains itself"},
		{"a: " + strings.Repeat("[", 20_000), nil, "exceeded max depth"},
		{"%YAML 1.2\n---\n" + account, nil, "line 1 is a directive"},
		{account + "--- a\n", nil, "invalid Yaml document separator"},
		{"[{apiVersion: v1, kind: Service, metadata: {name: a}}]", nil, "make them the items of a kind: List"},
		{strings.Replace(unsafeEPP, "Deployment", "deployment", 1), nil, "no kind deployment in apps/v1; write kind: Deployment"},
		{"replicas: 1\n---\nreplicas: 3", []string{"-f", "-"}, "stdin:3: a second document, which Helm 3 ignores and Helm 4 applies"},
		{account, []string{"--exclude", "a["}, "is not a glob"},
		{account, []string{"--kube-version", "new"}, "write it as 1.34.0"},
		{"", []string{"-f", "list.yaml"}, "list.yaml:1: this is not a map"},
		{"", []string{"--set", "replicas"}, "write key=value"},
		{"", []string{"--set", "a=1", "good.yaml"}, "no PATH is a chart"},
		{"", []string{"-f", "-", "-"}, "both values and manifests"},
		{"", []string{"--set", "a=1", "--release", "No Good"}, "--release No Good"},
		{account, []string{"-n", "No Good"}, "is not a namespace"},
		{account, []string{"-o", "xml"}, "use one of github, json, sarif, text"},
		{account, []string{"--ignore", "values"}, "not a rule that can be waived"},
		{account, []string{"--ignore", "lease-rbac:epp"}, "write it as Deployment/name"},
		{account, []string{"--nope"}, "unknown flag: --nope"},
	} {
		out := clitest.Run(c.stdin, c.args...)
		assert.Equal(t, 2, out.Code, c.want)
		assert.Contains(t, out.Stderr, c.want)
		assert.NotContains(t, out.Stdout, "0 errors", c.want)
	}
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
		"full-width letters":  {"x.yaml", strings.Replace(alone, "Deployment", "Ｄｅｐｌｏｙｍｅｎｔ", 1), warns},
		"a release's case":    {"x.yaml", "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: Helmrelease}", warns},
		"the wrong group":     {"x.yaml", strings.Replace(alone, "apps/v1", "v1", 1), warns},
		"a broken manifest":   {"x.yaml", replicas("a: b"), fails},
		"the wrong type":      {"x.yaml", replicas("two"), fails},
		"a bystanding string": {"x.yaml", strings.Replace(replicas("two"), "args: [", `args: ["${HOME}", "{{ x }}"`, 1), fails},
	} {
		t.Run(name, func(t *testing.T) {
			filetest.InNewFolder(t, "deploy/epp.yaml", unsafeEPP, c.file, c.text)
			r, out := clitest.JSON(t, "", "."), clitest.Run("", ".")
			assert.Equal(t, "active-active", r.Findings[0].Rule)
			assert.Equal(t, 1, r.Summary["unchecked"])
			assert.Regexp(t, `(?m)^`+c.file+`:\d+: `+c.severity+`.*not checked: `, out.Stdout)
			assert.Equal(t, c.severity != named, len(r.Findings) == 2)
			assert.Equal(t, c.severity == fails, out.Code == 2)
			assert.Equal(t, 2, clitest.Run("", "deploy", c.file).Code, "when named")
			assert.Equal(t, clitest.Run("", "deploy"), clitest.Run("", ".", "--exclude", "x.*"))
		})
	}
}
