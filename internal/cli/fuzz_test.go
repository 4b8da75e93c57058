package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/clitest"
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
		out := clitest.Run(text, "-o", "json")
		if out.Code == 2 {
			require.Contains(t, out.Stderr, "stdin")
			return
		}
		var r clitest.Result
		require.NoError(t, json.Unmarshal([]byte(out.Stdout), &r))
		require.Positive(t, r.Summary["objects"])
		require.Equal(t, r.Summary["errors"] > 0, out.Code == 1)
	})
}
