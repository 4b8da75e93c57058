package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/internal/rules"
)

const (
	fixtures = "../rules/testdata/"
	rights   = fixtures + "rights.yaml"
)

type outcome struct {
	code           int
	stdout, stderr string
}

func lint(stdin string, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	code := Run(args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{code, stdout.String(), stderr.String()}
}

type result struct {
	Findings  []rules.Finding
	Workloads []map[string]any
	Summary   map[string]int
}

func lintJSON(t *testing.T, stdin string, args ...string) (r result) {
	t.Helper()
	out := lint(stdin, append([]string{"-o", "json"}, args...)...)
	require.NoError(t, json.Unmarshal([]byte(out.stdout), &r), out.stderr)
	return r
}

func (r result) rules() (names []string) {
	for _, f := range r.Findings {
		names = append(names, f.Rule)
	}
	return names
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// files writes name and text pairs into a new folder, and makes it the working one.
func files(t *testing.T, pairs ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for i := 0; i < len(pairs); i += 2 {
		require.NoError(t, os.MkdirAll(filepath.Dir(pairs[i]), 0o700))
		require.NoError(t, os.WriteFile(pairs[i], []byte(pairs[i+1]), 0o600))
	}
}
