package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Any input gives valid JSON and at least one object, or a message and exit code 2.
func FuzzManifests(f *testing.F) {
	paths, err := filepath.Glob(fixtures + "*/fail.yaml")
	require.NoError(f, err)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(f, err)
		f.Add(string(data))
	}
	f.Fuzz(func(t *testing.T, text string) {
		out := lint(text, "-o", "json")
		if out.code == 2 {
			require.Contains(t, out.stderr, "stdin")
			return
		}
		var r result
		require.NoError(t, json.Unmarshal([]byte(out.stdout), &r))
		require.Positive(t, r.Summary["objects"])
		require.Equal(t, r.Summary["errors"] > 0, out.code == 1)
	})
}
