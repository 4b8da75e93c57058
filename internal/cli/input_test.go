package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"sigs.k8s.io/yaml"
)

const unsafeEPP = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: epp
spec:
  replicas: 2
  template:
    spec:
      containers:
        - image: llm-d/llm-d-router-endpoint-picker
`

const account = "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: epp}\n"

func TestHowAFileWasSavedChangesNothingOrIsNamed(t *testing.T) {
	encode := func(charset encoding.Encoding) func(string) string {
		return func(text string) string {
			saved, err := charset.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			require.NoError(t, err)
			return saved
		}
	}
	const manifests = "# café\n---\n" + account + "---\n" + unsafeEPP
	for name, c := range map[string]struct {
		save  func(string) string
		cause string
	}{
		"CRLF":              {encode(unicode.UTF8), ""},
		"BOM":               {encode(unicode.UTF8BOM), ""},
		"UTF-16LE":          {encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)), ""},
		"UTF-16BE":          {encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)), ""},
		"Windows code page": {encode(charmap.Windows1252), ""},
		"UTF-16LE, no mark": {encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)), "save the file as UTF-8"},
		"UTF-32":            {encode(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)), "save the file as UTF-8"},
		"CR":                {strings.NewReplacer("\n", "\r").Replace, "line 1 ends with a lone carriage return"},
		"DOS end":           {func(text string) string { return text + "\x1a" }, "line 17 has a control character"},
		"joined files":      {strings.NewReplacer("}\n---", "}\n\ufeff---").Replace, "line 6 has a byte-order mark"},
	} {
		if out := lint(c.save(manifests)); c.cause == "" {
			assert.Equal(t, lint(manifests), out, name)
		} else {
			assert.Equal(t, 2, out.code, name)
			assert.Contains(t, out.stderr, c.cause, name)
		}
	}
}

func TestEveryWrappingGivesTheObjectsLine(t *testing.T) {
	compact, err := yaml.YAMLToJSON([]byte(unsafeEPP))
	require.NoError(t, err)
	var tabbed bytes.Buffer
	require.NoError(t, json.Indent(&tabbed, compact, "", "\t"))
	item := "- " + strings.ReplaceAll(unsafeEPP, "\n", "\n  ")
	for name, c := range map[string]struct {
		text string
		line int
	}{
		"comments":     {"# a\n---\n# b\n--- # c\n" + unsafeEPP + "...\n", 5},
		"OCI banner":   {"Pulled: example.com/epp:1\nDigest: sha256:00\n---\n" + unsafeEPP, 4},
		"List":         {"apiVersion: v1\nkind: List\nitems:\n" + item, 4},
		"typed list":   {"apiVersion: apps/v1\nkind: DeploymentList\nitems:\n- " + item[strings.Index(item, "metadata"):], 4},
		"JSON":         {"\n" + tabbed.String(), 2},
		"JSON values":  {`{"apiVersion": "v1", "kind": "Secret", "a": "\ud83d\ude00\\/"}` + "\n\n" + strings.ReplaceAll(string(compact), "/", `\/`), 3},
		"merge key":    {strings.Replace(unsafeEPP, "spec:\n  replicas: 2", "x: &x {replicas: 2}\nspec:\n  <<: *x", 1), 1},
		"repeated key": {strings.Replace(unsafeEPP, "replicas: 2", "replicas: 1\n  replicas: 2", 1), 1},
	} {
		r := lintJSON(t, c.text)
		require.Equal(t, []string{"active-active"}, r.rules(), name)
		assert.Equal(t, c.line, r.Findings[0].Line, name)
		assert.Zero(t, r.Summary["skipped"], name)
	}
}

func TestHelmOutputNamesItsTemplate(t *testing.T) {
	assert.Contains(t, lint("---\n# Source: app/templates/epp.yaml\n"+unsafeEPP).stdout, "(from app/templates/epp.yaml) [active-active]")
}

func TestOwnedPodsAreNotWorkloads(t *testing.T) {
	owned := strings.NewReplacer("kind: Deployment", "kind: ReplicaSet",
		"name: epp", "name: epp-1\n  ownerReferences: [{kind: Deployment, name: epp, controller: true}]").Replace(unsafeEPP)
	assert.Len(t, lintJSON(t, unsafeEPP+"---\n"+owned).Workloads, 1)
	assert.Len(t, lintJSON(t, strings.Replace(owned, "controller: true", "controller: false", 1)).Findings, 1)
}

func TestFilesAndFoldersAreOneSet(t *testing.T) {
	parts := strings.SplitN(read(t, fixtures+"safe/karpenter.yaml"), "---\n", 2)
	files(t, "app/deploy.YAML", parts[0], "rbac/deep/roles.yml", parts[1], "app/values.yaml", "replicas: 3",
		"app/tsconfig.json", "{// note\n}", "app/README.md", "a: [", "app/.git/x.yaml", "a: [")
	require.NoError(t, os.Symlink("..", "app/loop"))
	r := lintJSON(t, "", "app", "rbac", "app/deploy.YAML")
	assert.Empty(t, r.Findings)
	assert.Subset(t, r.Summary, map[string]int{"objects": 4, "skipped": 2, "unchecked": 1})
}

func TestUnusableInputNeverPasses(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	files(t, "values.yaml", "replicas: 3", "list.yaml", "- 1", "good.yaml", account, "folder/notes.txt", "", "bomb.yaml", bomb, "bad.tgz", "x")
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
		out := lint(c.stdin, c.args...)
		assert.Equal(t, 2, out.code, c.want)
		assert.Contains(t, out.stderr, c.want)
		assert.NotContains(t, out.stdout, "0 errors", c.want)
	}
}

func TestALargeListIsRead(t *testing.T) {
	dashboard := fmt.Sprintf("- {apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {json: '%s'}}\n", strings.Repeat("[1,2],", 100_000))
	assert.Equal(t, 12, lintJSON(t, "apiVersion: v1\nkind: List\nitems:\n"+strings.Repeat(dashboard, 12)).Summary["objects"])
}

func TestProgramTables(t *testing.T) {
	files(t, "own.yaml", "programs: [{name: mine, images: [llm-d-router-endpoint-picker], election: {default: true}}]")
	assert.Equal(t, "mine", lintJSON(t, unsafeEPP, "--programs", "own.yaml").Workloads[0]["program"])

	const row = "{name: a, images: [a], election: {default: true}, "
	for text, want := range map[string]string{
		"":                              "no program found",
		"{images: [a]}":                 "name is missing",
		"{name: a}":                     "nothing would match it",
		"{name: a, images: [a]}":        "election.default is missing",
		row + "leaseNmae: {}}":          "line 1: field leaseNmae not found",
		row + "leaseName: {like: '('}}": "missing closing )",
		row + "parser: getopt}":         "use go or pflag",
		row + "versions: new}":          "versions:",
		"{name: a, images: ['a:1'], ignore: true}": "without a tag",
		row + "telltales: [--a]}":                  "leave out its dashes",
		row + "releases: {default: 2}}":            "not a boolean",
		row + "probes: [{passes: x}]}":             "use always, leader or never",
		row + "retryPeriod: {default: 2}}":         "not a duration",
	} {
		files(t, "own.yaml", "programs: ["+text+"]")
		out := lint(account, "--programs", "own.yaml")
		assert.Equal(t, 2, out.code, text)
		assert.Contains(t, out.stderr, want)
	}
}
