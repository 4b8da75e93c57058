package render

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/filetest"
)

// UPDATE=1 rewrites the goldens. Blank lines and the chart's version are left out: the first differ
// between Helm 3 and 4.
func TestGolden(t *testing.T) {
	noise := regexp.MustCompile(`(?m)^( *helm.sh/chart: .*)?\n`)
	for name, values := range map[string]string{
		"default": "",
		"full":    filetest.Read(t, chart+"/ci/full-values.yaml"),
		"gke":     filetest.Read(t, "../../examples/gke-values.yaml"),
	} {
		text, err := template(t, "pool", values)
		require.NoError(t, err)
		decode(t, text)
		text = noise.ReplaceAllString(strings.TrimSpace(text), "") + "\n"
		path := "testdata/" + name + ".golden.yaml"
		if os.Getenv("UPDATE") != "" {
			require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
		}
		assert.Equal(t, filetest.Read(t, path), text, "if the change is meant, run make docs")
	}
}
