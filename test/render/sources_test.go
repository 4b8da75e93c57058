package render

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	// Makes Go's test cache notice a change to any template.
	_ "github.com/epp-ha/epp-ha/charts"
	"github.com/epp-ha/epp-ha/test/filetest"
)

type schema struct {
	Ref                  string `json:"$ref"`
	Properties           map[string]schema
	Definitions          map[string]schema
	AdditionalProperties any
}

func parse(t *testing.T, text string) (values map[string]any) {
	require.NoError(t, yaml.Unmarshal([]byte(text), &values))
	return values
}

// documentedKeys checks that the schema and the reference follow values.yaml, and returns the reference's keys.
func documentedKeys(t *testing.T) (keys []string) {
	var root schema
	require.NoError(t, json.Unmarshal([]byte(filetest.Read(t, chart+"/values.schema.json")), &root))
	delete(root.Properties, "enabled") // a parent chart's condition
	reference := filetest.Read(t, "../../docs/values.md")

	var walk func(prefix string, values map[string]any, s schema)
	walk = func(prefix string, values map[string]any, s schema) {
		if name, ok := strings.CutPrefix(s.Ref, "#/definitions/"); ok {
			s = root.Definitions[name]
		}
		assert.Equal(t, prefix != "global.", s.AdditionalProperties == false, "whether %s is closed in the schema", prefix)
		assert.ElementsMatch(t, slices.Collect(maps.Keys(values)), slices.Collect(maps.Keys(s.Properties)), prefix)
		for key, value := range values {
			if strings.Contains(reference, "| `"+prefix+key+"` |") {
				keys = append(keys, prefix+key)
				continue
			}
			children, _ := value.(map[string]any)
			require.NotEmpty(t, children, "%s%s is not in docs/values.md", prefix, key)
			walk(prefix+key+".", children, s.Properties[key])
		}
	}
	walk("", parse(t, filetest.Read(t, chart+"/values.yaml")), root)
	return keys
}

// Between them these files set every key. Taking a key out of one has to change what it renders.
func TestEveryValueHasAnEffect(t *testing.T) {
	t.Parallel()
	files := append(strings.Split(filetest.Read(t, "testdata/other-values.yaml"), "\n---\n"), filetest.Read(t, chart+"/ci/full-values.yaml"))
	untried := documentedKeys(t)
	for _, file := range files {
		whole, err := template(t, "pool", file)
		require.NoError(t, err)
		untried = slices.DeleteFunc(untried, func(key string) bool {
			values, path := parse(t, file), strings.Split(key, ".")
			if _, set, _ := unstructured.NestedFieldNoCopy(values, path...); !set {
				return false
			}
			unstructured.RemoveNestedField(values, path...)
			less, err := yaml.Marshal(values)
			require.NoError(t, err)
			text, err := template(t, "pool", string(less))
			return err == nil && text != whole
		})
	}
	// The elector is refused without this one, and TestMirrorAndItsSecrets sees it used.
	assert.Equal(t, []string{"elector.image.repository"}, untried, "these keys were not seen to change the output")
}
