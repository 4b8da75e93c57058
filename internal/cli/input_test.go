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

func savedAs(t *testing.T, text string) map[string]string {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	forms := map[string]string{"CRLF": crlf, "CR": strings.ReplaceAll(text, "\n", "\r"), "BOM": "\ufeff" + text, "DOS end": crlf + "\x1a"}
	for name, charset := range map[string]encoding.Encoding{
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16LE, no mark": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-32":            utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"Windows code page": charmap.Windows1252,
	} {
		var err error
		forms[name], err = charset.NewEncoder().String(crlf)
		require.NoError(t, err)
	}
	return forms
}

func TestHowAFileWasSavedChangesNothing(t *testing.T) {
	for text, args := range map[string][]string{
		"# café\n---\n" + account + "---\n" + unsafeEPP: nil,
		"# café\nreplicas: 3\n":                         {"-f", "-"},
	} {
		clean := lint(text, args...)
		require.Empty(t, clean.stderr)
		for name, saved := range savedAs(t, text) {
			assert.Equal(t, clean, lint(saved, args...), name)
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
		"directive":    {account + "...\n%YAML 1.2\n---\n" + unsafeEPP, 7},
		"joined files": {"\ufeff" + account + "\ufeff---\n" + unsafeEPP, 5},
		"List":         {"apiVersion: v1\nkind: List\nitems:\n" + item, 4},
		"typed list":   {"apiVersion: apps/v1\nkind: DeploymentList\nitems:\n- " + item[strings.Index(item, "metadata"):], 4},
		"JSON":         {"\n" + tabbed.String(), 2},
		"JSON array":   {"[\n" + string(compact) + "]", 2},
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
	parts := strings.SplitN(read(t, "testdata/safe/karpenter.yaml"), "---\n", 2)
	files(t, "app/deploy.YAML", parts[0], "rbac/deep/roles.yml", parts[1], "app/values.yaml", "replicas: 3",
		"app/tsconfig.json", "{// note\n}", "app/README.md", "a: [", "app/.git/x.yaml", "a: [")
	require.NoError(t, os.Symlink("..", "app/loop"))
	r := lintJSON(t, "", "app", "rbac", "app/deploy.YAML")
	assert.Empty(t, r.Findings)
	assert.Equal(t, map[string]int{"errors": 0, "warnings": 0, "waived": 0, "objects": 4, "skipped": 2}, r.Summary)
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
		{"", nil, "stdin: no Kubernetes object found; it is empty"},
		{"# nothing\n---\n", nil, "no Kubernetes object"},
		{"{apiVersion: v1, kind: List, items: []}", nil, "no Kubernetes object"},
		{"", []string{"good.yaml", "values.yaml"}, "values.yaml: no Kubernetes object found; if it holds Helm values, pass it with -f"},
		{"", []string{"folder"}, "folder: no Kubernetes object"},
		{"", []string{"missing.yaml"}, "missing.yaml: no such file"},
		{"", []string{"bad.tgz"}, "bad.tgz: cannot load this chart"},
		{account + "---\na: 1\nb: c: d\n", nil, "stdin:6: mapping values are not allowed"},
		{"a: {{ .Values.a }\n", nil, "name the chart's folder"},
		{account + "---\na:\n\tb: 1\n", nil, "line 6 is indented with a tab"},
		{account + "---\na: 1\nb:\u00a02\nc: 3\n", nil, "line 6 has a no-break space"},
		{"```yaml\n" + account + "```\n", nil, "line 1 is a Markdown fence"},
		{account + "<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> b\n", nil, "line 4 opens a merge conflict"},
		{account + "\x00", nil, "stdin:4: control character"},
		{account + "---\n" + strings.Replace(unsafeEPP, "replicas: 2", "replicas: two", 1), nil, "stdin:10: Deployment/epp: spec.replicas takes a whole number"},
		{unsafeEPP + "          args: [--tracing,\n            off]\n", nil, "stdin:12: Deployment/epp: spec.template.spec.containers.args takes text"},
		{account + "---\n" + strings.Replace(unsafeEPP, "apiVersion", "apiversion", 1), nil, "stdin:5: epp lacks its apiVersion or kind"},
		{account + "---\n" + strings.Replace(unsafeEPP, "kind", "Kind", 1), nil, "stdin:5: epp lacks its apiVersion or kind"},
		{bomb, nil, "aliases expand to more than 64 MiB"},
		{"", []string{"-f", "bomb.yaml"}, "aliases expand"},
		{"a: &a [*a]", nil, "an alias holds itself"},
		{"a: " + strings.Repeat("[", 300) + strings.Repeat("]", 300), nil, "nested more than 200"},
		{"a: [" + strings.Repeat("1,", 2_000_001) + "]", nil, "more than 2000000 lines and entries"},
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
		assert.Empty(t, out.stdout, c.want)
	}
}

func TestProgramTables(t *testing.T) {
	files(t, "own.yaml", "programs: [{name: mine, images: [llm-d-router-endpoint-picker], election: {default: true}}]")
	assert.Equal(t, "mine", lintJSON(t, unsafeEPP, "--programs", "own.yaml").Workloads[0]["program"])

	const row = "{name: a, images: [a], election: {default: true}, "
	for text, want := range map[string]string{
		"":                                 "no program found",
		"{images: [a]}":                    "name is missing",
		"{name: a}":                        "nothing would match it",
		"{name: a, images: [a]}":           "election.default is missing",
		row + "leaseNmae: {}}":             `unknown field "programs[0].leaseNmae"`,
		row + "parser: getopt}":            "use go or pflag",
		row + "versions: new}":             "versions:",
		row + "images: ['a:1']}":           "without a tag",
		row + "telltales: [--a]}":          "leave out its dashes",
		row + "releases: {default: 2}}":    "not a boolean",
		row + "probes: [{passes: x}]}":     "use always, leader or never",
		row + "retryPeriod: {default: 2}}": "not a duration",
	} {
		files(t, "own.yaml", "programs: ["+text+"]")
		out := lint(account, "--programs", "own.yaml")
		assert.Equal(t, 2, out.code, text)
		assert.Contains(t, out.stderr, want)
	}
}
