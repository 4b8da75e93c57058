package cli_test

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

	"github.com/epp-ha/epp-ha/test/clitest"
	"github.com/epp-ha/epp-ha/test/filetest"
)

func TestHowAFileWasSavedChangesNothingOrIsNamed(t *testing.T) {
	encode := func(charset encoding.Encoding) func(string) string {
		return func(text string) string {
			saved, err := charset.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			require.NoError(t, err)
			return saved
		}
	}
	const manifests = "# café\n---\n" + account + "---\n" + unsafeEPP + "          args: [--v=$(V)]\n"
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
		"DOS end":           {func(text string) string { return text + "\x1a" }, "line 18 has a control character"},
		"joined files":      {strings.NewReplacer("}\n---", "}\n\ufeff---").Replace, "line 6 has a byte-order mark"},
	} {
		if out := clitest.Run(c.save(manifests)); c.cause == "" {
			assert.Equal(t, clitest.Run(manifests), out, name)
		} else {
			assert.Equal(t, 2, out.Code, name)
			assert.Contains(t, out.Stderr, c.cause, name)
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
		r := clitest.JSON(t, c.text)
		require.Equal(t, []string{"active-active"}, r.Rules(), name)
		assert.Equal(t, c.line, r.Findings[0].Line, name)
		assert.Zero(t, r.Summary["skipped"], name)
	}
}

func TestHelmOutputNamesItsTemplate(t *testing.T) {
	assert.Contains(t, clitest.Run("---\n# Source: app/templates/epp.yaml\n"+unsafeEPP).Stdout, "(from app/templates/epp.yaml) [active-active]")
}

func TestOwnedPodsAreNotWorkloads(t *testing.T) {
	owned := strings.NewReplacer("kind: Deployment", "kind: ReplicaSet",
		"name: epp", "name: epp-1\n  ownerReferences: [{kind: Deployment, name: epp, controller: true}]").Replace(unsafeEPP)
	assert.Len(t, clitest.JSON(t, unsafeEPP+"---\n"+owned).Workloads, 1)
	assert.Len(t, clitest.JSON(t, strings.Replace(owned, "controller: true", "controller: false", 1)).Findings, 1)
}

func TestFilesAndFoldersAreOneSet(t *testing.T) {
	parts := strings.SplitN(filetest.Read(t, fixtures+"safe/karpenter.yaml"), "---\n", 2)
	filetest.InNewFolder(t, "app/deploy.YAML", parts[0], "rbac/deep/roles.yml", parts[1], "app/values.yaml", "replicas: 3",
		"app/tsconfig.json", "{// note\n}", "app/README.md", "a: [", "app/.git/x.yaml", "a: [")
	require.NoError(t, os.Symlink("..", "app/loop"))
	r := clitest.JSON(t, "", "app", "rbac", "app/deploy.YAML")
	assert.Empty(t, r.Findings)
	assert.Subset(t, r.Summary, map[string]int{"objects": 4, "skipped": 2, "unchecked": 1})
}

func TestALargeListIsRead(t *testing.T) {
	dashboard := fmt.Sprintf("- {apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {json: '%s'}}\n", strings.Repeat("[1,2],", 100_000))
	assert.Equal(t, 12, clitest.JSON(t, "apiVersion: v1\nkind: List\nitems:\n"+strings.Repeat(dashboard, 12)).Summary["objects"])
}
