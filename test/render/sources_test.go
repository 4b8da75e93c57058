package render

import (
	"encoding/json"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/epp-ha/epp-ha/charts"
)

type schema struct {
	Properties           map[string]schema
	AdditionalProperties any
}

// values.yaml is the source: the schema, the templates and the reference follow it.
// Importing the embedded chart also makes Go's test cache notice a change to any template.
func TestValuesSchemaTemplatesAndReferenceAgree(t *testing.T) {
	var root schema
	var values map[string]any
	require.NoError(t, json.Unmarshal([]byte(read(t, chart+"/values.schema.json")), &root))
	require.NoError(t, yaml.Unmarshal([]byte(read(t, chart+"/values.yaml")), &values))
	delete(root.Properties, "global")
	delete(root.Properties, "enabled")
	reference := read(t, "../../docs/values.md")

	var templates string
	require.NoError(t, fs.WalkDir(charts.FS, charts.Name+"/templates", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && entry.Name() != "_validate.tpl" {
			data, _ := charts.FS.ReadFile(path)
			templates += string(data)
		}
		return err
	}))

	var walk func(prefix string, values map[string]any, s schema)
	walk = func(prefix string, values map[string]any, s schema) {
		assert.Equal(t, false, s.AdditionalProperties, "%s is open in the schema", prefix)
		assert.ElementsMatch(t, slices.Collect(maps.Keys(values)), slices.Collect(maps.Keys(s.Properties)), prefix)
		for key, value := range values {
			assert.True(t, regexp.MustCompile(`[."]`+key+`\b`).MatchString(templates), "no template reads %s%s", prefix, key)
			if !strings.Contains(reference, "| `"+prefix+key+"` |") {
				children, _ := value.(map[string]any)
				require.NotEmpty(t, children, "%s%s is not in docs/values.md", prefix, key)
				walk(prefix+key+".", children, s.Properties[key])
			}
		}
	}
	walk("", values, root)

	for _, match := range regexp.MustCompile(`\.Values\.([\w.]+)`).FindAllStringSubmatch(templates, -1) {
		s := root
		for key := range strings.SplitSeq(match[1], ".") {
			require.Contains(t, s.Properties, key, "a template reads %s", match[1])
			s = s.Properties[key]
		}
	}
}
