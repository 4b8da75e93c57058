package input

import (
	"cmp"
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/cli/values"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	kjson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/cli-runtime/pkg/resource"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"

	"github.com/epp-ha/epp-ha/test/filetest"
)

// spellings are ways to write or save "replicas", whose result a second reader could get wrong.
var spellings = []string{
	"replicas: 3", "replicas: 0o3", "replicas: 010", "replicas: 0x3", "replicas: 1_0", "replicas: 3.0", "replicas: 3e0", "replicas: +3",
	"replicas: '3'", "replicas: !!int '3'", "replicas: ~", "replicas: y", "replicas: .inf", "replicas: 1:30", "replicas: 2024-01-01",
	"replicas: 1\nreplicas: 3", "Replicas: 3", "? replicas\n: 3", "replicas:\t3", "replicas:3", "replicas:\u00a03", "replicas: 3 # caf\xe9",
	"x: &x {replicas: 3}\nreplicas: 1\n<<: *x", "x: &x {replicas: 3}\n<<: *x\nreplicas: 1", "<<: [{replicas: 2}, {replicas: 3}]",
	"replicas: *none", "replicas: 3\n1: a\nno: b", "replicas: 3\n~: a", "replicas: 3\n[a]: b", "replicas: 3\n\x1a", "replicas: 3\n\tx: 1",
}

// saved gives a text in the forms that editors and tools leave.
func saved(t *testing.T, text string) []string {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	forms := []string{
		crlf, "\ufeff" + text, "---\n" + text + "---\n", "# a\n---\n" + text, "--- # a\n" + text + "...\n", "%YAML 1.1\n---\n" + text,
		"%YAML 1.2\n---\n" + text, strings.ReplaceAll(text, "\n", "\r"), "```yaml\n" + text + "```\n", text + "\ufeff---\n",
	}
	for _, mark := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
		for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
			wide, err := unicode.UTF16(order, mark).NewEncoder().String(crlf)
			require.NoError(t, err)
			forms = append(forms, wide)
		}
	}
	asJSON, err := yaml.YAMLToJSON([]byte(text))
	require.NoError(t, err)
	return append(forms, string(asJSON), strings.ReplaceAll(string(asJSON), "/", `\/`), "["+string(asJSON)+"]")
}

const refused = "refused"

func load(t *testing.T, path string, valueFiles ...string) ([]Object, bool) {
	version, err := chartutil.ParseKubeVersion("1.34.0")
	require.NoError(t, err)
	set, _, err := Load([]string{path}, Options{Options: values.Options{ValueFiles: valueFiles}, Release: "a", KubeVersion: version}, nil)
	return set.Objects, err == nil && len(set.Unchecked) == 0
}

// Each values file gives what Helm 3, the helm on the PATH, gives.
func TestValuesAreReadAsHelmReadsThem(t *testing.T) {
	helm, err := exec.LookPath("helm")
	require.NoError(t, err, "helm is missing: run these tests with make test, which builds it")
	chart := t.TempDir()
	filetest.Write(t, chart+"/Chart.yaml", "{apiVersion: v2, name: echo, version: 1.0.0}")
	filetest.Write(t, chart+"/templates/a.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {values: {{ toJson .Values | toJson }} } }")
	for _, text := range append(saved(t, "replicas: 3\nimage: a/b\n"), spellings...) {
		file := filetest.Write(t, filepath.Join(t.TempDir(), "values.yaml"), text)
		ours, theirs := refused, refused
		if objects, ok := load(t, chart, file); ok {
			ours = objects[0].Body.(*corev1.ConfigMap).Data["values"]
		}
		if out, err := exec.Command(helm, "template", chart, "-f", file).Output(); err == nil {
			var echo corev1.ConfigMap
			require.NoError(t, yaml.Unmarshal(out, &echo))
			theirs = echo.Data["values"]
		}
		assert.Equal(t, theirs, ours, "%q", text)
	}
}

// kubectl reads files with cli-runtime's builder, and the API server then decodes its JSON.
func TestManifestsAreReadAsKubectlReadsThem(t *testing.T) {
	const head = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: a}\nspec:\n  "
	texts := append(saved(t, head+"replicas: 3\n"), head+"replicas: 3\n--- a\n", `{"apiVersion": "v1", "kind": "Secret"} {"a": `)
	for _, spec := range []string{`{"replicas": 3.0}`, `{"replicas": 3}, "spec": {}`} {
		texts = append(texts, `{"apiVersion": "apps/v1", "kind": "Deployment", "spec": `+spec+"}")
	}
	for _, spelling := range spellings {
		texts = append(texts, head+strings.ReplaceAll(spelling, "\n", "\n  "))
	}
	for _, text := range texts {
		file := filetest.Write(t, filepath.Join(t.TempDir(), "a.yaml"), text)
		var ours, theirs any = refused, refused
		if objects, ok := load(t, file); ok {
			ours = ptr.Deref(objects[0].Body.(*appsv1.Deployment).Spec.Replicas, 1)
		}
		infos, err := resource.NewLocalBuilder().Unstructured().FilenameParam(false, &resource.FilenameOptions{Filenames: []string{file}}).Do().Infos()
		if err == nil {
			var deployment appsv1.Deployment
			data, err := json.Marshal(infos[0].Object)
			if cmp.Or(err, kjson.Unmarshal(data, &deployment)) == nil {
				theirs = ptr.Deref(deployment.Spec.Replicas, 1)
			}
		}
		assert.Equal(t, theirs, ours, "%q", text)
	}
}
